import CallLayout
import CallSeating
import CallText

/// All that a scenario can set: the design, the screen, and what the pretend people are like.
package struct Settings: Sendable {
  /// How the call is shown.
  package var design: Design = Design()
  /// The simulated screen; nil for the terminal's own size, or `Screens.headless` without one.
  package var screen: LayoutSize?
  /// The source of names, shapes, looks and the automatic conversation.
  package var seed: Int = 1
  /// The shapes of people who join without one; nil when none were asked for.
  package var shapes: ShapeDeal?

  /// Creates the defaults.
  package init() {}

  /// Refuses spacing that leaves no room for a tile on a screen.
  func validate(on screen: LayoutSize) throws(Problem) {
    if design.layout.can(.leaveGaps), design.gap >= min(screen.width, screen.height) {
      throw Problem("gap \(design.gap.text()) leaves no room for tiles on a \(screen.text) screen")
    }
    let columns = design.columnOptions
    guard design.layout.can(.scroll), columns.tileWidth(in: screen) <= 0 else { return }

    let width = columns.columnWidth(in: screen)
    guard width > 0 else {
      throw Problem("inset \(design.inset.text()) leaves no room for columns on a \(screen.text) screen")
    }
    throw Problem(
      "padding \(columns.padding.text()) on each side fills a column \(width.text()) wide on a \(screen.text) "
        + "screen; use less padding or fewer columns")
  }

  /// Whether the user chose any spacing, which can then be at fault when tiles have no room.
  var hasOwnSpacing: Bool { design.gap > 0 || design.columns != nil || design.padding != nil || design.inset > 0 }
}
