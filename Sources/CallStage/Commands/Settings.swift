import CallLayout
import CallText

/// The choices that decide how a call is laid out.
package struct Settings: Equatable, Sendable {
  /// The layout in use.
  package var layout: LayoutKind = .multiparty
  /// The simulated screen; nil for the terminal's own size, or `Screens.headless` without one.
  package var screen: LayoutSize?
  /// Where the publisher's own picture goes.
  package var selfView: SelfView = .tile
  /// The source of names, shapes, looks and the automatic conversation.
  package var seed: Int = 1
  /// The shapes of people who join without one; nil when none were asked for.
  package var shapes: ShapeDeal?
  /// The most tiles on a page.
  package var pageSize: Int?
  /// The tile size below which the call pages.
  package var minimumTile: LayoutSize?
  /// How cameras go into tiles of another shape.
  package var fit: FitMode = .auto
  /// The space between a gallery's tiles, in points.
  package var gap: Double = 0
  /// The direction of a gallery.
  package var flow: GalleryLayout.Flow = .rows

  var columns: Int?
  var padding: Double?
  var inset: Double = 0
  var placement: ColumnOptions.Placement = .inTurn

  /// The options of the waterfall or the photo wall, whichever is in use, with that layout's defaults filled in.
  package var columnOptions: ColumnOptions {
    let defaults: ColumnOptions = layout == .photoWall ? .photoWall : .waterfall
    return ColumnOptions(
      columns: columns ?? defaults.columns, padding: padding ?? defaults.padding, inset: inset, placement: placement)
  }

  /// Refuses spacing that leaves no room for a tile on a screen.
  func validate(on screen: LayoutSize) throws(Problem) {
    if layout == .gallery, gap >= min(screen.width, screen.height) {
      throw Problem("gap \(gap.text()) leaves no room for tiles on a \(screen.text) screen")
    }
    guard layout.scrolls, columnOptions.tileWidth(in: screen) <= 0 else { return }

    let width: Double = columnOptions.columnWidth(in: screen)
    guard width > 0 else {
      throw Problem("inset \(inset.text()) leaves no room for columns on a \(screen.text) screen")
    }
    throw Problem(
      "padding \(columnOptions.padding.text()) on each side fills a column \(width.text()) wide on a \(screen.text) "
        + "screen; use less padding or fewer columns")
  }

  /// Whether the user chose any spacing, which can then be at fault when tiles have no room.
  var hasOwnSpacing: Bool { gap > 0 || columns != nil || padding != nil || inset > 0 }
}
