import CallStage
import CallText

/// Something that a scenario says must be true of the layout.
package struct Rule: Equatable, Sendable {
  /// How a measure must relate to a value.
  package enum Comparison: String, CaseIterable, Sendable {
    case equal = "="
    case less = "<"
    case atMost = "<="
    case greater = ">"
    case atLeast = ">="
  }

  /// What must be true.
  package enum Claim: Equatable, Sendable {
    case measure(Measure, Comparison, Double)
    /// The tile is among those that hold the stage; with `nobody`, none does.
    case stage(String)
    case visible(String, Bool)
  }

  /// The word for an empty stage.
  package static let nobody: String = "none"

  static let subjects: [String] = Measure.allCases.map(\.rawValue) + ["stage", "visible"]

  /// Whether the rule holds from here on (`always`), rather than only now (`expect`).
  package let isLasting: Bool
  /// What must be true.
  package let claim: Claim

  /// The rule as a scenario writes it.
  package var text: String { (isLasting ? "always " : "expect ") + wanted }

  /// The claim as a scenario writes it.
  package var wanted: String {
    switch claim {
    case .measure(let measure, let comparison, let value):
      "\(measure.rawValue) \(comparison.rawValue) \(measure.text(value, decimals: 6))"
    case .stage(let id): "stage = \(id)"
    case .visible(let id, let isVisible): "visible \(id)" + (isVisible ? "" : " = no")
    }
  }

  /// Whether the rule reads a measure that depends on what happened before.
  var looksBack: Bool {
    if case .measure(let measure, _, _) = claim {
      [.moved, .stageChanges, .speakerHidden].contains(measure)
    } else {
      false
    }
  }

  /// The id of the person whose tile the rule names.
  package var person: String? {
    switch claim {
    case .measure, .stage(Self.nobody): nil
    case .stage(let id), .visible(let id, _): String(id.prefix { $0 != "/" })
    }
  }

  /// What was found instead, or nil when the rule holds.
  func breach(in scene: Scene, meter: Meter) -> String? {
    switch claim {
    case .measure(let measure, let comparison, let wanted):
      let got: Double = meter.value(of: measure, in: scene)
      if Self.holds(got, comparison, wanted, measure: measure) { return nil }
      // Rounding must not make the two look the same.
      let decimals: Int = [2, 4].first { measure.text(got, decimals: $0) != measure.text(wanted, decimals: $0) } ?? 8
      return measure.text(got, decimals: decimals)
    case .stage(let id):
      let holders: [String] = scene.featured.isEmpty ? [Self.nobody] : scene.featured
      return holders.contains(id) ? nil : holders.joined(separator: ", ")
    case .visible(let id, let wanted):
      if scene.isVisible(id) == wanted { return nil }
      return wanted ? (scene.stage.seat(id) == nil ? "not in the call" : "out of view") : "in view"
    }
  }

  private static func holds(_ got: Double, _ comparison: Comparison, _ wanted: Double, measure: Measure) -> Bool {
    // A crop of exactly a quarter may be computed a hair above it.
    let isSame: Bool = abs(got - wanted) <= 1e-9 * max(1, wanted)
    switch comparison {
    case .equal: return isSame || (wanted != 0 && measure.text(got, decimals: 2) == measure.text(wanted, decimals: 6))
    case .less: return got < wanted && !isSame
    case .atMost: return got < wanted || isSame
    case .greater: return got > wanted && !isSame
    case .atLeast: return got > wanted || isSame
    }
  }
}
