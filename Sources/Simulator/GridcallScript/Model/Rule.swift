import CallSeating
import GridcallSimulation
import GridcallText

/// Something that a scenario says must be true of the layout.
package struct Rule: Hashable, Sendable {
  /// How a measure must relate to a value.
  package typealias Comparison = Design.Condition.Comparison

  /// What must be true.
  package enum Claim: Hashable, Sendable {
    case measure(Measure, Comparison, Double)
    /// A measure of one tile.
    case tile(String, Measure, Comparison, Double)
    /// The tile is among those that hold the stage; with `nobody`, none does.
    case stage(String)
    case visible(String, Bool)

    /// What it is about, in a line.
    package var summary: String {
      switch self {
      case .measure(let measure, _, _), .tile(_, let measure, _, _): measure.summary
      case .stage: "who holds the stage"
      case .visible: "whether any of the tile can be seen"
      }
    }

    /// The measure that it limits.
    package var measure: Measure? {
      switch self {
      case .measure(let measure, _, _), .tile(_, let measure, _, _): measure
      case .stage, .visible: nil
      }
    }

    /// The id or the part of the tile that it is about.
    package var tile: String? {
      switch self {
      case .measure, .stage(Rule.nobody): nil
      case .stage(let id), .visible(let id, _), .tile(let id, _, _, _): id
      }
    }
  }

  /// What may stand for a tile's id: whoever plays a part at the moment.
  package enum Part: Hashable, Sendable {
    /// The newest share.
    case share
    /// The camera of the dominant speaker.
    case speaker
    /// Each tile that holds the stage.
    case stage
    /// Each pinned tile.
    case pinned
    /// The camera of whoever raised a hand first.
    case hand
    /// The camera of each who has a role.
    case role(RoleName)

    /// Those that every design has.
    package static let fixed: [Part] = [.share, .speaker, .stage, .pinned, .hand]

    /// Reads what a rule has in the place of a tile's id; nil for a tile's own id.
    package init?(id: String) {
      guard id.utf8.first == UInt8(ascii: "/") else { return nil }
      self = Self.fixed.first { $0.id == id } ?? .role(RoleName(String(id.dropFirst())))
    }

    /// How a rule writes it.
    package var id: String {
      switch self {
      case .share: "/share"
      case .speaker: "/speaker"
      case .stage: "/stage"
      case .pinned: "/pinned"
      case .hand: "/hand"
      case .role(let name): "/" + name.text
      }
    }
  }

  /// The word for an empty stage.
  package static let nobody: String = "none"

  static let subjects: [String] = Measure.allCases.map(\.rawValue) + ["stage", "visible"]

  /// Whether the rule holds from here on (`always`), rather than only now (`expect`).
  package let isLasting: Bool
  /// What must be true.
  package let claim: Claim
  /// The conditions of the `when` that carries the rule. It is tested just while they all hold.
  package var conditions: [RuleCondition] = []

  /// The rule as a scenario writes it.
  package var text: String {
    (conditions.isEmpty ? "" : "when \(conditions.text) then ") + (isLasting ? "always " : "expect ") + wanted
  }

  /// The claim as a scenario writes it.
  package var wanted: String {
    switch claim {
    case .measure(let measure, let comparison, let value):
      "\(measure.rawValue) \(comparison.sign) \(measure.text(value, decimals: 6))"
    case .tile(let id, let measure, let comparison, let value):
      "\(measure.rawValue) \(id) \(comparison.sign) \(measure.text(value, decimals: 6))"
    case .stage(let id): "stage = \(id)"
    case .visible(let id, let isVisible): "visible \(id)" + (isVisible ? "" : " = no")
    }
  }

  /// Whether the rule reads a measure that depends on what happened before.
  package var looksBack: Bool {
    if case .measure(let measure, _, _) = claim { measure.basis == .change || measure.basis == .time } else { false }
  }

  /// The id of the person whose tile the rule names.
  package var person: String? {
    claim.tile.flatMap { Part(id: $0) == nil ? String($0.prefix { $0 != "/" }) : nil }
  }
}

extension Rule.Comparison {
  /// Whether a measure stands in this relation to the wanted value. A crop of exactly a quarter may be computed a hair
  /// above it, so values that close count as the same.
  package func nearlyHolds(_ got: Double, _ wanted: Double) -> Bool {
    holds(abs(got - wanted) <= 1e-9 * max(1, wanted) ? wanted : got, wanted)
  }
}
