import CallLayout
import CallSeating

/// Lays streams out by the design that was last described, and gives a frame for each.
///
/// For each stream the mailbox holds its width, its height, whether it is featured, whether it is whole, and its caption's height.
@_expose(wasm, "layout") @_cdecl("layout")
func layout(_ width: Double, _ height: Double) -> UnsafeRawPointer? {
  let frames = frames(of: Mailbox.contents, on: LayoutSize(width: width, height: height))
  return Mailbox.send { mail in
    for frame in frames { mail.put(frame) }
  }
}

private func frames(of numbers: [Double], on screen: LayoutSize) -> [LayoutRect] {
  let positions = 0..<numbers.count / 5
  let items = positions.map { position in
    let at = 5 * position
    var item = LayoutItem(
      shape: StreamShape(width: numbers[at], height: numbers[at + 1]), isFeatured: numbers[at + 2] == 1, tag: position)
    item.isWhole = numbers[at + 3] == 1
    return item
  }
  let design = DescribedDesign.current.design.inForce(for: Situation(people: items.count, screen: screen))
  return Geometry(design, on: screen).frames(of: items) { positions.map { numbers[5 * $0 + 4] } }
}
