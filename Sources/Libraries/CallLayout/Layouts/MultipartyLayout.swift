/// The layout of OpenTok's multiparty sample: two columns of equal rows that cover the screen.
///
/// Item 0 is the publisher, who has the first row alone when the count is odd. Two people get a row each.
public struct MultipartyLayout: TileLayout, Sendable {
  /// Creates the layout, which has no options.
  public init() {}

  /// Returns one frame for each item. Shapes play no part.
  public func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    let screen = screen.sanitized
    let wideRows: Int = items.count == 2 ? 2 : items.count % 2
    let rowHeight = screen.height / Double(max(1, wideRows + (items.count - wideRows) / 2))
    let half = screen.width / 2

    let frames: [LayoutRect] = (0..<items.count).map { index in
      guard index >= wideRows else {
        return LayoutRect(x: 0, y: Double(index) * rowHeight, width: screen.width, height: rowHeight)
      }
      let paired = index - wideRows
      return LayoutRect(
        x: Double(paired % 2) * half, y: Double(wideRows + paired / 2) * rowHeight, width: half, height: rowHeight)
    }
    return Arrangement(frames: frames, contentSize: screen)
  }
}
