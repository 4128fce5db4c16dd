extension Design {
  /// A rule that gives tiles their frames.
  public struct Layout: Hashable, Sendable {
    let rule: any LayoutRule
    /// The rule's, which are asked for too often to go through it.
    private let abilities: Abilities

    init(_ rule: any LayoutRule) {
      self.rule = rule
      abilities = rule.abilities
    }

    /// Every layout, in the order of the live view's keys. A new one is its file in `Layouts`, and a row here.
    package static let all: [Layout] = [.multiparty, .gallery, .spotlight, .waterfall, .photoWall, .custom, .grid]

    /// Each layout with its name.
    package static let named: [(String, Layout)] = all.map { ($0.name, $0) }

    /// The layouts that are not an app's own.
    package static let builtIn: [Layout] = all.filter { $0 != .custom }

    /// The layouts that a command takes when none is named. It never grows, since scripts count on it.
    package static let defaults: [Layout] = [.multiparty, .gallery, .spotlight, .waterfall, .photoWall]

    /// The layout's name, as a design writes it.
    public var name: String { rule.name }

    /// Whether the layout has all of these abilities.
    package func can(_ wanted: Abilities) -> Bool { abilities.isSuperset(of: wanted) }

    /// Whether the two are the same layout.
    public static func == (first: Layout, second: Layout) -> Bool { first.rule === second.rule }

    /// Feeds the layout's identity to a hasher.
    public func hash(into hasher: inout Hasher) { hasher.combine(abilities.rawValue) }
  }
}

/// What a layout can do. Code that serves several layouts asks for these.
package struct Abilities: OptionSet, Sendable {
  package let rawValue: UInt16

  package init(rawValue: UInt16) { self.rawValue = rawValue }

  /// Splits the call into pages.
  package static var page: Abilities { Abilities(rawValue: 1) }
  /// Stacks tiles in columns that grow past the screen.
  package static var scroll: Abilities { Abilities(rawValue: 2) }
  /// Is told which tiles deserve a stage.
  package static var feature: Abilities { Abilities(rawValue: 4) }
  /// Keeps its stage on every page.
  package static var keepStage: Abilities { Abilities(rawValue: 8) }
  /// Leaves a gap between its tiles.
  package static var leaveGaps: Abilities { Abilities(rawValue: 16) }
  /// Has a caption below each picture.
  package static var showCaptions: Abilities { Abilities(rawValue: 32) }
  /// May overlap tiles, put them off the screen or leave them out, as code from outside may.
  package static var stray: Abilities { Abilities(rawValue: 64) }

  /// Gives the same frames when people of one shape trade seats.
  package static var trade: Abilities { Abilities(rawValue: 128) }
  /// Gives all tiles beside its stage one size, and counts on cameras being cropped to fill them.
  package static var cropToEqualTiles: Abilities { Abilities(rawValue: 256) }
  /// Gives its stage to the speaker, where there is no pin and no share.
  package static var featureSpeaker: Abilities { Abilities(rawValue: 512) }
  /// Sets tiles of their own shapes in rows.
  package static var formRows: Abilities { Abilities(rawValue: 1024) }
  /// Leaves a margin round all its tiles.
  package static var keepMargin: Abilities { Abilities(rawValue: 2048) }
}
