import CallLayout
import CallSeating
import GridcallCall
import GridcallScript
import GridcallSimulation
import GridcallText

/// What a real page's faults add to the measures.
extension PageFindings {
  /// The ids of the tiles that have long outlasted their streams. They count as `hidden`: the page is wrong about who is there.
  var overdue: [String] { leftOvers.filter(\.isOverdue).map(\.id) }

  /// The area that left-over tiles share with the others, over the screen's.
  func overlap(with page: PageLayout) -> Double {
    let shared = leftOvers.flatMap { leftOver in
      page.tiles.filter { $0.role != .float }.map { $0.frame.intersection(leftOver.frame).size.area }
    }
    return shared.reduce(0, +) / page.geometry.screen.area
  }

  /// How many tiles are cut off, without reaching past the screen too.
  func cutOffCount(in page: SeenPage) -> Int {
    cutOff.count { stream, _ in !page.strays.contains { $0.stream == stream } }
  }

  /// Why a claim cannot be tested on this page, if it cannot.
  func refusal(of claim: Rule.Claim) -> String? {
    let measure = claim.measure
    if let measure, [.crop, .face, .letterbox, .cut].contains(measure), let id = withoutPicture.first {
      return
        "shows no picture in the tile \(id.quotedForMessage), so \(measure.rawValue) cannot be known; "
        + "put a <video> in the tile, or draw its stream on a <canvas>"
    }
    if measure == .hidden, mayMountOnScroll {
      return "has a list that seems to mount its tiles only as it is scrolled, so who is hidden cannot be known"
    }
    let isAboutStage =
      if case .stage = claim { true } else { measure == .stageChanges || claim.tile == Rule.Part.stage.id }
    guard isAboutStage, lacksRoles else { return nil }
    return "gives no tile a data-role, so who holds the stage cannot be known; mark each as stage, strip, grid or float"
  }
}
