extension Design {
  /// A rule that gives tiles their frames. The built-in ones are in the order of the live view's keys.
  public enum Layout: Hashable, CaseIterable, Sendable {
    /// Two columns of equal rows, as in OpenTok's multiparty sample.
    case multiparty
    /// Rows in which the smallest picture is as large as it can be.
    case gallery
    /// A stage for pins, a share or the speaker, and a strip for everyone else.
    case spotlight
    /// Scrolling columns of captioned pictures.
    case waterfall
    /// Scrolling columns of pictures.
    case photoWall
    /// Equal tiles with the largest faces, and a stage for pins or a share.
    case grid
    /// The app's own, which `CallGrid.setCustomLayout` gives. Until then it is `multiparty`.
    case custom

    /// The layouts that are not an app's own.
    package static let builtIn: [Layout] = allCases.filter { $0 != .custom }

    /// The layout's name, as a design writes it.
    public var name: String {
      switch self {
      case .multiparty: "multiparty"
      case .gallery: "gallery"
      case .spotlight: "spotlight"
      case .waterfall: "waterfall"
      case .photoWall: "photo-wall"
      case .grid: "grid"
      case .custom: "custom"
      }
    }

    /// Whether the layout has all of these abilities.
    package func can(_ wanted: Abilities) -> Bool { abilities.isSuperset(of: wanted) }

    var rule: any LayoutRule {
      switch self {
      case .multiparty: MultipartyRule.shared
      case .gallery: GalleryRule.shared
      case .spotlight, .grid: GridRule.shared
      case .waterfall: WaterfallRule.shared
      case .photoWall: PhotoWallRule.shared
      case .custom: CustomRule.shared
      }
    }

    private var abilities: Abilities {
      switch self {
      case .multiparty: [.page, .trade]
      case .gallery: [.page, .leaveGaps, .formRows, .trade]
      case .spotlight: [.page, .feature, .featureSpeaker, .keepStage, .leaveGaps, .keepMargin, .trade]
      case .waterfall: [.scroll, .keepMargin, .showCaptions, .trade]
      case .photoWall: [.scroll, .keepMargin, .trade]
      case .grid: [.page, .feature, .keepStage, .leaveGaps, .keepMargin, .trade, .cropToEqualTiles]
      case .custom: [.page, .feature, .featureSpeaker, .stray]
      }
    }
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
  /// Has a stage beside equal tiles, and keeps it on every page.
  package static var keepStage: Abilities { Abilities(rawValue: 8) }
  /// Leaves a gap between its tiles.
  package static var leaveGaps: Abilities { Abilities(rawValue: 16) }
  /// Has a caption below each picture.
  package static var showCaptions: Abilities { Abilities(rawValue: 32) }
  /// May overlap tiles, put them off the screen or leave them out, as code from outside may.
  package static var stray: Abilities { Abilities(rawValue: 64) }

  /// Gives the same frames when people of one shape trade seats.
  package static var trade: Abilities { Abilities(rawValue: 128) }
  /// Crops cameras by `max-crop` even where none was set, and never by `fit`.
  package static var cropToEqualTiles: Abilities { Abilities(rawValue: 256) }
  /// Gives its stage to the speaker by default.
  package static var featureSpeaker: Abilities { Abilities(rawValue: 512) }
  /// Sets tiles of their own shapes in rows.
  package static var formRows: Abilities { Abilities(rawValue: 1024) }
  /// Leaves a margin round all its tiles.
  package static var keepMargin: Abilities { Abilities(rawValue: 2048) }
}
