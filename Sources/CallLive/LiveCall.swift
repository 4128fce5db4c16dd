import CallCanvas
import CallScript
import CallSession
import CallStage
import CallText

/// The interactive view as a pure state machine: keys, sizes and clock readings go in, and canvases come out.
package struct LiveCall {
  /// Something that only the program's edge can do.
  package enum Request: Equatable {
    case save(path: String, replaces: Bool)
    case quit
  }

  /// While nothing is pending, a pause counts for at most this many milliseconds, which keeps recordings watchable.
  private static let longestPause: Int = 60_000
  /// How often the timeline is redrawn during playback, in real milliseconds.
  private static let timelineRefresh: Int = 100
  /// How often a glide is redrawn, in real milliseconds.
  private static let glideRefresh: Int = 25

  /// The call, with its past and, in playback, its future.
  package var timeline: Timeline
  /// What has been asked of the edge, which empties this as it acts.
  package var requests: [Request] = []
  /// The answer to the last key.
  package var notice: Notice?
  /// Whether the status bar says that the call is being recorded.
  package var isRecording: Bool = false
  /// Whether tiles show pictures.
  package var showsPictures: Bool = false
  /// Work that is going on in the background, for the status bar.
  package var activity: String?
  /// The id of the selected tile.
  package internal(set) var selection: String?

  var player: Player?
  var scroller: Scroller = Scroller()
  var prompt: Prompt = Prompt()
  var isPrompting: Bool = false
  var helpPage: Int?
  var showsInspector: Bool = false
  var showsLog: Bool = false
  /// Someone to bring into view. Finding their page takes a layout, so a run of joins does it once, at its end.
  var newcomer: String?

  private(set) var terminal: (columns: Int, rows: Int) = (1, 1)
  private var clock: Int?
  private var glide: Glide = Glide()
  private var hasMovingPictures: Bool = false

  /// Creates a live call, which goes on from the timeline's end.
  package init(timeline: Timeline) { self.timeline = timeline }

  /// Creates the playback of a scenario.
  package init(playing timeline: Timeline, isPaused: Bool) {
    self.timeline = timeline
    player = Player(isPaused: isPaused)
  }

  var stage: Stage { timeline.run.stage }

  var viewport: Viewport { stage.viewport ?? Viewport(columns: 1, rows: 1) }

  /// Gives the terminal's size, which must come before the first drawing.
  package mutating func resize(columns: Int, rows: Int) {
    terminal = (max(1, columns), max(1, rows))
    show(pagingSmallBoxes: viewport.pagesSmallBoxes)
  }

  mutating func show(pagingSmallBoxes: Bool) {
    timeline.show(
      in: ScreenView.viewport(columns: terminal.columns, rows: terminal.rows, pagesSmallBoxes: pagingSmallBoxes))
  }

  /// Moves the call on to a reading of a steady clock, in milliseconds.
  package mutating func tick(at reading: Int) {
    let elapsed: Int = max(0, reading - (clock ?? reading))
    clock = reading
    guard let passed = player?.scale(elapsed) else {
      return timeline.seek(to: timeline.now + (stage.nextTimer == nil ? min(elapsed, Self.longestPause) : elapsed))
    }
    guard player?.isPaused == false else { return }

    let end: Int = max(timeline.now, timeline.scenario.duration)
    timeline.seek(to: min(timeline.now + passed, end))
    if timeline.now == end { player?.isPaused = true }
  }

  /// The real milliseconds until the screen changes by itself; nil when it never will.
  package var idleTime: Int? {
    guard !glide.isMoving else { return Self.glideRefresh }

    let rate: Int = PictureView.framesPerSecond
    let nextFrame: Int? = hasMovingPictures ? ((timeline.now * rate / 1000 + 1) * 1000 + rate - 1) / rate : nil
    let due: Int? = [timeline.nextDue, nextFrame].compactMap { $0 }.min().map { $0 - timeline.now }
    guard let player else { return due }
    guard !player.isPaused else { return nil }

    // However fast the scenario runs, the eye needs no more frames than video has.
    let wait: Int = due.map { Int((Double($0) / player.speed).rounded(.up)) } ?? .max
    return min(Self.timelineRefresh, player.speed > 1 ? max(wait, 1000 / rate) : wait)
  }

  /// Draws the screen as it is now, with the pictures of files from `media`.
  package mutating func draw(media: @escaping MediaLookup) -> Canvas {
    revealNewcomer()
    let (scene, meter): (Scene, Meter) = timeline.run.reading()
    if let id = selection, scene.tile(id) == nil { selection = nil }
    if let refusal = timeline.refusal {
      notice = Notice((refusal.line.map { "line \($0) skipped: " } ?? "") + refusal.problem.message, isError: true)
      timeline.refusal = nil
    }

    var view: StageView = stageView(of: scene)
    view.selection = selection
    view.pictures = showsPictures ? PictureView(scene, media: media) : nil
    if showsPictures, let clock { glide.apply(to: &view, at: clock) } else { glide = Glide() }

    var screen: ScreenView = ScreenView(stage: view)
    screen.inspector = showsInspector ? meter : nil
    screen.prompt = isPrompting ? (prompt.before, prompt.after) : nil
    screen.playback = player.map {
      PlaybackState(
        duration: timeline.scenario.duration, speed: $0.speed, isPaused: $0.isPaused, hasEnded: timeline.hasEnded)
    }
    (screen.showsLog, screen.helpPage, screen.isRecording) = (showsLog, helpPage, isRecording)
    (screen.notice, screen.alarm, screen.activity) = (notice, alarm, activity)

    let canvas: Canvas = screen.canvas(rows: terminal.rows)
    hasMovingPictures = canvas.isMoving
    return canvas
  }

  mutating func stageView(of scene: Scene) -> StageView {
    StageView(scene, in: viewport, scroll: scroller.projection(of: scene, in: viewport).scroll)
  }

  /// A failure of the team's own layout, or else the latest broken rule.
  private var alarm: String? {
    if stage.settings.layout == .custom, let failure = stage.provider?.failure {
      return "\(failure.message) (showing multiparty; 6 tries again)"
    }
    guard let breach = timeline.run.breaches.last(where: { $0.line != nil || $0.rule.isLasting }) else { return nil }
    let place: String = breach.line.map { "line \($0), " } ?? ""
    return "rule broken (\(place)at \(breach.time.durationText)): wanted \(breach.rule.wanted), got \(breach.got)"
  }

  /// Carries out a command of the user's, and says so if it is refused or ends in trouble.
  @discardableResult
  mutating func perform(_ command: Command, continuesEdit: Bool = false) -> Bool {
    if case .join = command {} else { revealNewcomer() }

    let eventCount: Int = stage.eventCount
    do {
      try timeline.edit(.command(command), continuesEdit: continuesEdit)
    } catch {
      notice = Notice(error.message, isError: true)
      return false
    }
    if case .join(let arrival) = command {
      newcomer = arrival.id
      showsPictures = showsPictures || arrival.media != nil
    }
    if stage.eventCount > eventCount, let event = stage.log.last, event.isTrouble {
      notice = Notice(event.summary, isError: true)
    }
    return true
  }
}
