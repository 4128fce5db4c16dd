import CallLayout
import CallSeating
import GridcallRig

/// How far tiles travel under `seats=steady`, as a share of how far they do in order.
func benchSteadiness() {
  for (name, isMixed, stacks) in [
    ("one shape", false, false), ("mixed", true, false), ("mixed and stacked", true, true),
  ] {
    var design = Design(layout: .gallery)
    design.stacks = stacks
    let churn = Churn(isMixed: isMixed, calls: 25)
    let plain = churn.run(design)
    design.seats = .steady
    let steady = churn.run(design)
    Figures.report("travel, \(name)", steady.travel / plain.travel, "×", atMost: stacks ? nil : 0.55)
    Figures.report("smallest picture's area, \(name)", steady.smallest / plain.smallest, "×", atLeast: 0.97)
  }

  var plain = Design.standard
  plain.seats = Design().seats
  let meetings = Meetings(count: 140)
  for (name, width, height) in [("laptop", 1440.0, 900.0), ("phone", 390, 844)] {
    let screen = LayoutSize(width: width, height: height)
    let (steady, ordered) = (meetings.run(.standard, on: screen), meetings.run(plain, on: screen))
    Figures.report("standard on a \(name): travel in a meeting", steady.travel, "", atMost: 0.7 * ordered.travel)
    Figures.report("  in order of arrival", ordered.travel, "")
    Figures.report("standard on a \(name): face", steady.face, "pt", atLeast: 0.98 * ordered.face)
    Figures.report("  in order of arrival", ordered.face, "pt")
  }
}
