import GridcallSimulation

/// What a `use` line says: the built-in design that a file builds on.
package struct Base: Equatable, Sendable {
  let design: BuiltInDesign
  let hasRules: Bool

  /// The built-in design's name.
  package var name: String { design.name }

  /// A file's own steps, with those that the line stands for.
  ///
  /// A plain setting of the file's replaces that setting in the base altogether, in its `when` lines too. The base's
  /// rules come once the file's opening settings are made.
  func steps(with own: [Step]) -> [Step] {
    let replaced = Set(own.prefix { $0.time == 0 }.flatMap(\.settings).filter { $0.when == nil }.map(\.key))
    let steps = ScenarioReader(bytes: Array(design.text.utf8)).scenario.steps.map { step in
      let origin = step.line.map { Step.Origin.base(design, line: Int32(clamping: $0), isInDesign: false) }
      return Step(action: step.without(replaced).action, origin: origin ?? step.origin, time: 0)
    }

    let head = own.prefix { $0.time == 0 && $0.isDesign && $0.rule == nil }
    let (settings, rules) = (steps.filter { !$0.settings.isEmpty }, steps.filter { hasRules && $0.rule != nil })
    return settings + Array(head) + rules + Array(own.dropFirst(head.count))
  }
}
