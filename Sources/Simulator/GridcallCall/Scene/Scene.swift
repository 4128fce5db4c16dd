import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// One moment of a call as plain values: all that views and reports are given to draw.
package struct Scene: Sendable {
  /// The screen and the options that it was laid out by.
  package let geometry: Geometry
  /// The name of the screen, if one was chosen that has one.
  package let screenName: String?
  /// The size of everything on the page.
  package let contentSize: LayoutSize
  /// The tiles to draw, in seat order.
  package let tiles: [Tile]
  /// How many streams on this page have no area: spacing has left none, or a custom layout has left them out.
  package let emptyCount: Int
  /// Whether the gap would have left the tiles no room, and so was left out.
  package let dropsGap: Bool
  /// The current page, counted from 1.
  package let page: Int
  /// How many pages there are.
  package let pageCount: Int
  /// The ids of the tiles that hold the stage, in seat order.
  package let stage: [String]

  /// How many people the publisher knows to be in the call with a tile of their own.
  package let headcount: Int
  /// The time in milliseconds since the call began.
  package let now: Int
  /// The source of the drawn people's looks.
  package let seed: Int
  /// Whether the publisher is in the session.
  package let isConnected: Bool
  /// When the publisher's link was lost, for as long as it is.
  package let cutOffAt: Int?

  /// The rule that gave the tiles their frames.
  package var layout: Design.Layout { geometry.layout }
  /// The size that was laid out in.
  package var screen: LayoutSize { geometry.screen }
  /// The screen's name, or else its size as it is typed.
  package var screenText: String { screenName ?? screen.screenText }

  /// The tile with an id, if it is among those to draw.
  package func tile(_ id: String) -> Tile? { tiles.first { $0.id == id } }
}

extension PageLayout {
  /// What the design asks for that could not be done, in words. A team's own layout leaves tiles out on purpose.
  package var caveat: String? {
    if geometry.surface.area.size.area == 0, !geometry.bars.isEmpty { return "the bars leave no room for tiles" }
    if dropsGap { return "the gap leaves no room for \(tiles.count.counting("tile")), so they are laid out without it" }
    guard emptyCount > 0, !geometry.layout.can(.stray) else { return nil }

    let cure = geometry.layout.can(.scroll) ? "; use less padding or fewer columns" : ""
    return "\(emptyCount.counting("tile has", "tiles have")) no area\(cure)"
  }
}

extension Call {
  /// What the design asks for that could not be done, or what is amiss on a real page, in words.
  package mutating func caveat() -> String? { findings.caveat ?? pageLayout().caveat ?? findings.notes.first }

  /// The page in view.
  package mutating func scene() -> Scene { scene(of: seenPage().layout) }

  /// The call with only the given tiles, such as those of the page that are scrolled into view.
  package mutating func scene(of pageLayout: PageLayout) -> Scene {
    Scene(
      geometry: pageLayout.geometry, screenName: session.settings.screenName, contentSize: pageLayout.contentSize,
      tiles: pageLayout.tiles.compactMap(tile(for:)),
      emptyCount: pageLayout.emptyCount, dropsGap: pageLayout.dropsGap, page: page, pageCount: countPages(),
      stage: stage,
      headcount: roster.headcount, now: now, seed: session.settings.seed, isConnected: session.isConnected,
      cutOffAt: session.people[Participant.publisherID]?.lostAt)
  }
}
