import CallMedia
import CallScript
import CallSession
import CallStage
import CallText

/// The call that a command line asks for. Every subcommand starts from one, so options mean the same in each.
struct CallSetup {
  /// The settings given as options.
  var settings: [Setting] = []
  /// How many people there are at the start, if that was said.
  var headcount: Int?

  /// The team's own layout, if a command was named.
  let provider: LayoutCommand?

  let media: MediaFeed = MediaFeed()

  private let invocation: Invocation
  private var mediaFiles: [String] = []

  /// Reads the options, but for those that the subcommand reads as lists itself.
  init(_ invocation: Invocation, except listed: [String] = []) throws(Problem) {
    self.invocation = invocation
    provider = try invocation.value(of: .layoutCommand, LayoutCommand.init)
    if provider != nil, invocation.values(named: "layout").isEmpty, !listed.contains("layout") {
      settings = [.layout(.custom)]
    }
    for (syntax, option) in zip(SettingSyntax.all, Option.settings) where !listed.contains(syntax.key) {
      if let setting = try invocation.value(of: option, syntax.parse) { settings.append(setting) }
    }
    if !listed.contains(Option.participants.name) {
      headcount = try invocation.value(of: .participants, Self.headcount)
    }

    mediaFiles = try invocation.values(named: Option.media.name).map(Paths.expandingHome).map(MediaFiles.list).flatMap {
      $0
    }
    guard !mediaFiles.isEmpty else { return }
    try MediaLibrary.requireDecoder()
    guard headcount != nil || mediaFiles.count <= Limits.participants else {
      throw Problem(
        "--media names \(mediaFiles.count.groupedText) files, and a call holds at most \(Limits.participants.groupedText) participants; add -n"
      )
    }
  }

  static func headcount(_ text: String) throws(Problem) -> Int {
    try Values.whole(text, of: "the number of participants", in: 0...Limits.participants)
  }

  func adding(_ more: [Setting]) -> CallSetup {
    var setup: CallSetup = self
    setup.settings += more
    return setup
  }

  /// The layouts listed by `--layout`, or else all that there are.
  func layoutsToCompare() throws(Problem) -> [Setting] {
    try invocation.list(of: .layout) ?? (provider == nil ? LayoutKind.builtIn : LayoutKind.allCases).map(Setting.layout)
  }

  /// The file named by `--scenario`.
  func scenarioFile() throws(Problem) -> ScenarioFile {
    guard let path = invocation.value(of: .scenario) else {
      guard !invocation.has(.at) else { throw Problem("--at needs a scenario; add --scenario FILE") }
      return .empty
    }
    return try ScenarioFile(path: path)
  }

  /// The call before its first step.
  func stage(viewport: Viewport? = nil) -> Stage { Stage(viewport: viewport, provider: provider) }

  /// A file's scenario under these options.
  func scenario(_ file: ScenarioFile, on stage: Stage) throws(ScenarioFailure) -> Scenario {
    // A call always has its publisher, so a call of nobody is one with the publisher out of sight.
    try file.scenario(settings: settings + (headcount == 0 ? [.selfView(.hide)] : []), people: people, on: stage)
  }

  /// The call played to `--at`, and turned to `--page`. With `holdsLayout`, the scenario cannot switch layouts.
  func timeline(
    _ file: ScenarioFile, viewport: Viewport? = nil, isLive: Bool = false, isMeasured: Bool = false,
    holdsLayout: Bool = false
  ) throws
    -> Timeline
  {
    var stage: Stage = stage(viewport: viewport)
    let scenario: Scenario = try scenario(holdsLayout ? file.withoutLayoutChanges : file, on: stage)
    let time: Int = try invocation.value(of: .at, Values.duration) ?? scenario.duration

    // Frames depend on the files' shapes. The live view learns them as it goes; anything printed must wait for them.
    if !isLive {
      media.add(scenario.mediaPaths)
      try media.finish()
      stage.learn(mediaShapes: media.shapes)
    }

    var timeline: Timeline = Timeline(scenario.ending(at: time), on: stage, isLive: isLive, isMeasured: isMeasured)
    timeline.seek(to: time)
    if let page = try invocation.value(of: .page, Values.page) { try timeline.edit(.command(.page(page))) }
    return timeline
  }

  /// Whether the call starts with pictures on.
  func showsPictures(in scenario: Scenario) -> Bool { invocation.has(.video) || !scenario.mediaPaths.isEmpty }

  /// The publisher is here already, and joins again only to take a file.
  private var people: [Arrival] {
    (0..<max(1, headcount ?? mediaFiles.count)).dropFirst(mediaFiles.isEmpty ? 1 : 0).map { number in
      let file: String? = mediaFiles.isEmpty ? nil : mediaFiles[number % mediaFiles.count]
      return Arrival(
        id: number == 0 ? Participant.publisherID : "p\(number)", caption: file.map(Paths.name), media: file)
    }
  }
}
