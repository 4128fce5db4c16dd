import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

/// A comment, with its `#`.
package struct Comment: Equatable, Sendable {
  let line: Int
  let text: String
}

/// A call from start to end, as steps in time.
package struct Scenario: Equatable, Sendable {
  /// The steps, in order.
  package var steps: [Step] = []
  /// How long the call lasts, in milliseconds.
  package var duration: Int = 0

  /// The comments of the file that it was read from, which saving keeps.
  package var comments: [Comment] = []

  /// Creates a call in which nothing happens.
  package init() {}

  /// How many `expect` and `always` lines there are.
  package var ruleCount: Int { steps.count { $0.rule != nil } }

  /// The rules, each with where it was stated.
  package var rules: [(rule: Rule, origin: Step.Origin)] {
    steps.compactMap { step in step.rule.map { ($0, step.origin) } }
  }

  /// The settings as they are once the opening lines have run.
  package var settingsAtStart: CallSettings {
    var settings = CallSettings()
    for setting in openingSettings { setting.apply(&settings) }
    return settings
  }

  /// The screens of the design's target, unless the call chooses a screen to start on.
  package var targetScreens: [SettingChange] {
    openingSettings.contains { $0.key == SettingSyntax.screen.key } ? [] : settingsAtStart.target.screens
  }

  /// Each rule that names a share or a further camera which no line starts. A design may name your own share, which a
  /// call need not have.
  package var unknownStreams: [LineProblem] {
    let started: [String] = steps.compactMap { step in
      switch step.action {
      case .command(.share(let id, true)): id.contains("/") ? id : TileID.share(id).text
      case .command(.camera(let id, true)) where id.contains("/"): id
      default: nil
      }
    }
    let known = Set(started)
    let problems = rules.lazy.compactMap { rule, origin -> LineProblem? in
      guard rule.person != nil, let id = rule.claim.tile, id.contains("/"), !known.contains(id),
        !origin.isInDesign || id != TileID.share(Participant.publisherID).text
      else { return nil }
      let cause = "\(id.quotedForMessage) is never in the call"
      let hint = id.nearest(among: started).map { "; did you mean \($0.quotedForMessage)?" } ?? ""
      return LineProblem(origin: origin, problem: Problem(cause + hint))
    }
    return Array(problems.prefix(ScenarioReader.mostProblems))
  }

  /// Whether any rule reads a measure that depends on what happened before.
  package var looksBack: Bool { steps.contains { $0.rule?.looksBack == true } }

  /// Whether the screen is at any time the terminal's own.
  package var followsTerminal: Bool {
    let unchosen = SettingChange.screen(nil)
    return !openingSettings.contains { $0.key == unchosen.key } || steps.contains { $0.settings.contains(unchosen) }
  }

  /// The call alone.
  package var withoutRules: Scenario {
    var result = self
    result.steps.removeAll { $0.rule != nil }
    return result
  }

  /// Whether a step is followed by another event before any time has passed.
  package func isSetUp(_ index: Int) -> Bool {
    guard index + 1 < steps.count, steps[index + 1].time == 0, case .command = steps[index + 1].action else {
      return false
    }
    return steps[index + 1].isEvent
  }

  /// The pictures and clips that people join with, in order, with repeats.
  package var mediaPaths: [String] { arrivals.compactMap(\.media) }

  private var arrivals: [Arrival] {
    steps.compactMap { if case .command(.join(let arrival)) = $0.action { arrival } else { nil } }
  }

  /// The settings made before any time has passed, in order.
  package var openingSettings: [SettingChange] {
    steps.prefix { $0.time == 0 }.flatMap(\.settings)
  }

  /// Whether a line after the given one runs at a time.
  package func hasStep(at time: Int, afterLine line: Int) -> Bool {
    steps[..<steps.indices.partitionPoint { steps[$0].time > time }].last?.line ?? 0 > line
  }

  /// Removes every change to one setting.
  package mutating func removeSettings(key: String) {
    steps = steps.map { $0.without([key]) }
  }

  /// The scenario up to a time.
  package func ending(at time: Int) -> Scenario {
    var result = self
    result.steps = Array(steps.prefix { $0.time <= time })
    result.duration = time
    if result.steps.count < steps.count { result.comments.removeAll { $0.line > result.steps.last?.line ?? 0 } }
    return result
  }

  /// Plays the scenario unseen, and returns each step that the call would refuse and each rule that names a stranger.
  package func rehearse(hasOwnLayout: Bool = false) -> [LineProblem] {
    var session = Session(hasOwnLayout: hasOwnLayout)
    var problems: [LineProblem] = []
    var named: [(id: String, origin: Step.Origin)] = []
    var cramped: LineProblem?
    for (index, step) in steps.enumerated() where problems.count < ScenarioReader.mostProblems {
      session.skip(to: step.time)
      do throws(Problem) {
        switch step.action {
        case .command(let command): try session.apply(command)
        case .rule(let rule): named += rule.person.map { [($0, step.origin)] } ?? []
        case .resize(let size): session.resize(to: size)
        }
      } catch {
        problems.append(LineProblem(origin: step.origin, problem: error))
      }

      // Bars are judged once a run of lines that make the design is over, and the line that took the room is blamed.
      // A terminal may be any size for a moment.
      guard step.changesRoom, session.settings.screen != nil || session.terminal == nil else { continue }
      let wasReported = cramped.map(problems.contains) ?? false
      cramped = session.lackOfRoom.map { cramped ?? LineProblem(origin: step.origin, problem: $0) }
      let next = steps[(index + 1)...].first { $0.rule == nil }
      if let cramped, !wasReported, next?.changesRoom != true || next?.time != step.time { problems.append(cramped) }

    }
    guard !named.isEmpty else { return problems }

    // A rule may name someone who comes later, by a line or with the automatic conversation.
    session.skip(to: duration)
    let cast = [Participant.publisherID] + arrivals.map(\.id) + session.guests
    let known = Set(cast)
    return problems
      + named.lazy.filter { !known.contains($0.id) }.prefix(ScenarioReader.mostProblems).map {
        LineProblem(origin: $0.origin, problem: .unknown("participant", $0.id, among: cast))
      }
  }

  mutating func append(_ action: Step.Action, line: Int) {
    steps.append(Step(action: action, origin: .line(Int32(clamping: line)), time: duration))
  }
}
