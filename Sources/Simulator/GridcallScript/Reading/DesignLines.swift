import CallSeating
import GridcallSimulation
import GridcallText

extension SettingChange {
  /// Puts a bar up, or with nil takes the one of that name down.
  static func bar(named name: String, _ bar: Bar?) -> SettingChange {
    let isPlain = name.unicodeScalars.allSatisfy { $0.properties.isXIDContinue || $0 == "-" }
    let place = bar.map { bar in
      "\(bar.edge.name) \(bar.thickness.exactText)" + (bar.isOverlay ? " over" : "")
    }
    return SettingChange(
      key: "bar \(isPlain ? name : name.scenarioQuoted)", valueText: place ?? "off", form: .bar(name: name, bar)
    ) {
      if let bar { $0.design.setBar(bar) } else { $0.design.removeBar(named: name) }
    }
  }

  /// Adds a `when` to the design.
  package static func when(_ when: When) -> SettingChange {
    SettingChange(
      key: "when", valueText: "\(when.conditionText) then \(Command.set(when.settings).text)", form: .when(when)
    ) {
      $0.add(when)
    }
  }

  /// What is left of the setting once some keys are overruled.
  func without(_ keys: Set<String>) -> SettingChange? {
    guard let when else { return keys.contains(key) ? nil : self }
    let rest = when.settings.filter { !keys.contains($0.key) }
    return rest.isEmpty ? nil : .when(When(when.conditions, then: rest))
  }
}

/// Reads the words after `bar` and after `when`.
enum DesignLines {
  static let carriers: [String] = ["layout", "set", "self", "bar", "role", "always"]

  static func bar(in line: inout LineReader) throws(Problem) -> SettingChange {
    let name = try line.word("a name")
    try Values.checkLength(of: name, what: "a bar's name", limit: Limits.nameLength)
    guard !name.isEmpty else { throw line.misuse("bar needs a name") }

    let places: [(String, Bar.Edge?)] = Bar.Edge.named.map { ($0, $1) } + [("off", nil)]
    if Bar.Edge.named.contains(where: { $0.0 == name }), line.words.first?.text.first?.isNumber == true {
      throw line.misuse("a bar needs a name before its edge")
    }
    guard let edge = try Values.choice(try line.word("an edge, or off"), kind: "edge", among: places) else {
      return .bar(named: name, nil)
    }
    let isOverlay = line.words.last?.text.lowercased() == "over"
    if isOverlay { line.words.removeLast() }
    if line.words.count > 1, let last = line.words.last?.text, last.lowercased() != "pt" {
      throw line.misuse("\(last.quotedForMessage) is one word too many")
    }
    let thickness = try Values.length(try line.value("a size in points"), of: "a bar's size")
    return .bar(named: name, Bar(name, edge: edge, thickness: thickness, isOverlay: isOverlay))
  }

  static func when(in line: inout LineReader) throws(Problem) -> Statement {
    var conditions: [RuleCondition] = []
    var link = "and"
    while link == "and" {
      conditions.append(try condition(in: &line))
      link = try line.word("then, and what follows").lowercased()
    }
    guard link == "then" else {
      throw line.misuse(
        link == "or" ? "when has no or, so make two lines of it" : "\(link.quotedForMessage) is neither and nor then")
    }

    let name = try line.word("a line after then")
    guard let syntax = CommandSyntax.named(name) else { throw .unknown("command", name, among: carriers) }
    guard carriers.contains(syntax.name) else {
      throw Problem(
        syntax.name == "when"
          ? "a when cannot carry another when; join the conditions with and"
          : "a when cannot carry \(syntax.name), only layout, set, self, bar, role or always")
    }
    var rest = LineReader(words: line.words, syntax: syntax)
    line.words = []
    let statement = try syntax.parse(&rest)
    try rest.finish()
    if case .rule(var rule) = statement {
      rule.conditions = conditions
      return .rule(rule)
    }

    guard case .command(.set(let settings)) = statement else { throw line.misuse("when needs a setting") }
    if let alien = settings.first(where: { !$0.isOfDesign }) {
      throw Problem("a when cannot set \(alien.key), which belongs to the call and not to its design")
    }
    if settings.contains(where: { if case .role(_, .count?) = $0.form { true } else { false } }) {
      throw Problem("a when cannot set a role's count, which holds for the whole design")
    }
    return .command(.set([.when(When(try conditions.map(ofDesign), then: settings))]))
  }

  private static func ofDesign(_ condition: RuleCondition) throws(Problem) -> Design.Condition {
    switch condition.quantity {
    case .ofDesign(let quantity): return Design.Condition(quantity, condition.comparison, condition.value)
    case .page, .turns: throw Problem("only a rule may depend on the page, since settings decide what the pages are")
    case .wholes, .subjects, .staged: throw Problem("only a rule may depend on wholes, subjects or staged")
    }
  }

  private static func condition(in line: inout LineReader) throws(Problem) -> RuleCondition {
    let name = try line.word("a condition")
    let quantity: RuleCondition.Quantity =
      name.hasPrefix("/")
      ? .ofDesign(.role(try RoleReader.name(String(name.dropFirst()))))
      : try Values.choice(name, kind: "condition", among: RuleCondition.Quantity.named)
    let comparison = try line.comparison()
    let text = try line.word("a number")
    let value =
      quantity == .ofDesign(.width) || quantity == .ofDesign(.height)
      ? try Values.length(text, of: name) : Double(try Values.whole(text, of: name, in: 0...1_000_000))
    return RuleCondition(quantity, comparison, value)
  }
}
