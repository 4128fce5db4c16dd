import CallLayout
import CallSeating
import GridcallScript
import GridcallSimulation

/// Draws screens of any size. Designs break where their `when` lines change, so those sizes come up most.
struct ScreenDraw {
  private static let widths: ClosedRange<Int> = 320...3440
  private static let heights: ClosedRange<Int> = 180...1440

  /// The widths and heights at which the design or a rule changes.
  private let edges: [(quantity: RuleCondition.Quantity, value: Double)]

  init(for design: Scenario) {
    edges = design.steps.flatMap { step in
      step.rule?.conditions.map { ($0.quantity, $0.value) }
        ?? step.settings.flatMap { $0.when?.conditions ?? [] }.map { (.ofDesign($0.quantity), $0.value) }
    }
  }

  func next(_ random: inout SeededRandom) -> SettingChange {
    guard !random.chance(0.15) else { return random.pick(SettingChange.screens) }
    return .screen(
      LayoutSize(width: side(.width, in: Self.widths, &random), height: side(.height, in: Self.heights, &random)))
  }

  private func side(_ quantity: Design.Quantity, in range: ClosedRange<Int>, _ random: inout SeededRandom) -> Double {
    let edges = edges.filter { $0.quantity == .ofDesign(quantity) }.map { Int($0.value) } + [range.lowerBound]
    guard random.chance(0.6) else { return Double((random.pick(edges) + random.int(-1...1)).clamped(to: range)) }

    // Squaring draws more small screens, where designs are tight.
    let fraction = random.fraction()
    return Double(range.lowerBound + Int(fraction * fraction * Double(range.count)))
  }
}

extension Int {
  fileprivate func clamped(to range: ClosedRange<Int>) -> Int {
    Swift.max(range.lowerBound, Swift.min(self, range.upperBound))
  }
}
