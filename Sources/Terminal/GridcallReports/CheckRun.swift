import CallSeating
import GridcallCall
import GridcallChecking
import GridcallScript
import GridcallSimulation
import GridcallText

/// One scenario on one screen with one layout. The properties are the JSON's fields.
package struct CheckRun: Encodable {
  struct Entry: Encodable {
    /// The scenario or the design that states the rule.
    let file: String
    let line: Int
    let rule: String
    /// Whether it never broke, as one that was not tested has not.
    let passed: Bool
    let tested: Bool
    /// Why it was not tested.
    let reason: String?
    let failure: Failure?
  }

  struct Failure: Encodable {
    /// In seconds.
    let time: Double
    let screen: String
    let layout: String
    let wanted: String
    let got: String
    /// The tile and the amount behind it.
    let detail: String?
    /// The last event before it.
    let cause: String?
    /// The screen before that event, where that made a difference.
    let before: [String]?
    let drawing: [String]
    let command: String

    var summary: String { "wanted \(wanted), got \(got)" }

    private var drawings: [String] {
      guard let before else { return drawing }
      return Array(
        Sketch.sideBySide([("before", Sketch(lines: before)), ("after", Sketch(lines: drawing))], width: 100)
          .dropFirst())
    }

    var details: [String] {
      ["at \(time.text(decimals: 3))s on \(screen) with \(layout): \(summary)"]
        + [detail, cause.map { "after: " + $0 }].compactMap { $0 } + drawings + ["see it: \(command)"]
    }
  }

  private enum CodingKeys: CodingKey {
    case file, screen, layout, design, passed, rules, notes
  }

  let file: String
  let screen: String
  let layout: String
  let design: String?
  let passed: Bool
  let rules: [Entry]
  let notes: [String]
  let verdicts: [Verdict]

  /// The screen, the design and the layout in words, as far as they tell it from the other runs.
  let place: String

  /// Words what a check found.
  ///
  /// - Parameters:
  ///   - check: The check.
  ///   - file: The scenario's name in messages.
  ///   - design: The design's name in messages, if there is one.
  ///   - flags: The settings that were given as options.
  ///   - playCommand: The words of the command that plays the same call.
  ///   - isASCII: Whether drawings keep to ASCII.
  package init(
    _ check: Check, file: String, design: String?, flags: [SettingChange], playCommand: [String], isASCII: Bool
  ) {
    let opening = flags + check.scenario.openingSettings.reversed()
    self.file = file
    self.design = design
    screen = opening.first { $0.key == SettingSyntax.screen.key }?.valueText ?? Screens.headless.text
    layout = opening.first { $0.key == SettingTable.layout.key }?.valueText ?? CallSettings().design.layout.name
    let namesLayout = design == nil || flags.contains { $0.key == SettingTable.layout.key && $0 != .layout(.custom) }
    place = "on \(screen) with " + [design, namesLayout ? layout : nil].compactMap { $0 }.joined(separator: " as ")
    verdicts = check.results.map(\.verdict)
    passed = Tally(verdicts).broken == 0
    notes =
      Self.notes(on: check.scenario, file: file, flags: flags)
      + (check.caveat.map { ["at \($0.time.durationText), \($0.text)"] } ?? []) + check.pageNotes
    rules = check.results.map { result in
      let failure = result.verdict.breach.map { breach in
        func sketch(_ scene: Scene, columns: Int) -> [String] {
          Sketch(scene, columns: columns, rows: 15, isASCII: isASCII).lines
        }
        let event = result.event
        let before = event?.before.flatMap { $0.looksLike(event?.after) ? nil : $0 }
        return Failure(
          time: Double(breach.time) / 1000, screen: breach.screen, layout: breach.layout.name,
          wanted: breach.rule.wanted, got: breach.got, detail: breach.detail,
          cause: event.map { Self.words(for: $0, before: breach) },
          before: before.map { sketch($0, columns: 38) },
          drawing: event.map { sketch($0.after, columns: before == nil ? 62 : 38) } ?? [],
          command: CommandWords.join(playCommand + Self.moment(of: breach, in: check.scenario)))
      }
      let reason = result.verdict.untestedReason
      return Entry(
        file: result.origin.file(scenario: file, design: design ?? file), line: result.origin.number ?? 0,
        rule: result.rule.text, passed: failure == nil, tested: reason == nil, reason: reason, failure: failure)
    }
  }

  /// Without these, a rule could seem to have held on a screen that the scenario had left by then.
  private static func notes(on scenario: Scenario, file: String, flags: [SettingChange]) -> [String] {
    flags.compactMap { flag in
      let change = scenario.steps.first { step in
        step.line != nil && step.settings.contains { $0.key == flag.key && $0 != flag }
      }
      return change?.line.map {
        "\(file):\($0) changes \(flag.key), so --\(flag.key) \(flag.valueText) holds only until there"
      }
    }
  }

  private static func words(for event: Check.Event, before breach: Breach) -> String {
    let place = [
      event.line.map { "line \($0)" }, event.after.now < breach.time ? "at \(event.after.now.durationText)" : nil,
    ].compactMap { $0 }
    return event.cause + (place.isEmpty ? "" : " (\(place.joined(separator: ", ")))")
  }

  private static func moment(of breach: Breach, in scenario: Scenario) -> [String] {
    let isAmbiguous = scenario.hasStep(at: breach.time, afterLine: breach.lastLine)
    return ["--at", breach.time.durationText] + (isAmbiguous ? ["--line", String(breach.lastLine)] : [])
  }
}

extension Scene {
  fileprivate func looksLike(_ other: Scene?) -> Bool {
    geometry == other?.geometry && tiles.map(\.placed) == other?.tiles.map(\.placed)
  }
}
