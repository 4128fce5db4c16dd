import CallLayout
import CallStage
import CallText

/// Writes a call so far as a tidy scenario.
///
/// The steps are played again as they are written, without a terminal, so the file is known to open. The terminal's
/// size becomes a `screen` line, which is what makes the frames come out the same.
package struct Recording {
  /// A window being dragged takes many sizes; those that last less than this, in milliseconds, are left out.
  private static let settledSize: Int = 500

  private var lines: [String] = ["gridcall \(ScenarioReader.version)"]
  private var stage: Stage
  private var terminal: LayoutSize?
  private var followsTerminal: Bool = true
  private let mediaPath: (String) -> String

  /// The scenario's text. `mediaPath` gives the path to write for each file that is played.
  package static func text(of timeline: Timeline, mediaPath: @escaping (String) -> String) throws(Problem) -> String {
    guard timeline.isComplete, timeline.now <= Limits.scenarioTime else {
      throw Problem(
        "the call is too long to save: the limits are \(Timeline.mostLiveSteps.groupedText) steps and 24 hours")
    }

    var recording: Recording = Recording(
      stage: Stage(provider: timeline.run.stage.provider).rehearsal, terminal: timeline.start.viewport?.size,
      mediaPath: mediaPath)
    recording.add(timeline.scenario.steps[..<timeline.position], until: timeline.now)

    let text: String = recording.lines.joined(separator: "\n") + "\n"
    guard text.utf8.count <= Limits.scenarioBytes else {
      throw Problem("the call is too long to save: the limit is 16 MB")
    }
    return text
  }

  private init(stage: Stage, terminal: LayoutSize?, mediaPath: @escaping (String) -> String) {
    (self.stage, self.terminal, self.mediaPath) = (stage, terminal, mediaPath)
  }

  private mutating func add(_ steps: ArraySlice<Step>, until end: Int) {
    let choosesScreen: Bool = steps.prefix { $0.time == 0 }.flatMap(\.settings).contains { $0.key == "screen" }
    if !choosesScreen { writeTerminalSize() }

    for (index, step) in zip(steps.indices, steps) {
      switch step.action {
      case .command(let command):
        wait(until: step.time)
        add(command)
      case .rule(let rule):
        wait(until: step.time)
        lines.append(rule.text)
      case .resize(let viewport):
        terminal = viewport.size
        let next: Step? = steps[(index + 1)...].first
        if case .resize? = next?.action, let next, next.time - step.time < Self.settledSize { continue }
        guard followsTerminal, terminal != stage.screen else { continue }
        wait(until: step.time)
        writeTerminalSize()
      }
    }
    wait(until: end)
  }

  private mutating func add(_ command: Command) {
    switch command {
    case .join(var arrival):
      guard (try? stage.apply(command)) != nil else { return }
      // Written out, a dealt name survives another seed and later lists of names.
      if let name = stage.session.participants[arrival.id]?.name, name != arrival.id, arrival.id != stage.seats[0].id {
        arrival.name = name
      }
      arrival.media = arrival.media.map(mediaPath)
      lines.append(Command.join(arrival).text)
    case .set(let settings):
      for case .screen(let screen) in settings {
        followsTerminal = screen == nil
        write(.set([.screen(screen ?? terminal)]))
      }
      let others: [Setting] = settings.filter { $0.key != "screen" }
      let ordered: [Setting] = others.filter { $0.key == "layout" }.suffix(1) + others.filter { $0.key != "layout" }
      if !ordered.isEmpty { write(.set(ordered)) }
    case .rotate:
      followsTerminal = false
      write(command)
    default:
      write(command)
    }
  }

  private mutating func writeTerminalSize() {
    // A scenario refuses a screen on which the default padding leaves no room, where a live call lets it pass.
    guard let terminal, terminal.width > 32, max(terminal.width, terminal.height) <= Limits.screenSide.upperBound else {
      return
    }
    write(.set([.screen(terminal)]))
  }

  private mutating func write(_ command: Command) {
    if (try? stage.apply(command)) != nil { lines.append(command.text) }
  }

  private mutating func wait(until time: Int) {
    if time > stage.now { lines.append("wait \((time - stage.now).durationText)") }
    stage.advance(to: time)
  }
}
