import CallLayout
import GridcallCall
import GridcallCanvas
import GridcallChecking
import GridcallCurses
import GridcallKeys
import GridcallLive
import GridcallProcess
import GridcallScript
import GridcallText

/// Joins the pure live view to the terminal and the file system.
final class LiveSession: TerminalApp {
  /// How long one turn of the event loop waits for a team's own layout, in milliseconds. A quick one is then never seen
  /// to be waited for, and a slow one never holds up the keys.
  private static let programPatience: Int = 40

  private(set) var isFinished: Bool = false

  private var call: LiveCall
  private let profile: TerminalProfile
  private let media: MediaFeed
  private let provider: (any OutsideLayout)?
  private var files: SessionFiles
  private var search: Search?
  /// The options that give a search the same layout.
  private let searchOptions: [String]
  /// The file that the user has asked to edit.
  private var pathToEdit: String?
  private var clock: Int = 0
  /// When the screen that was last drawn goes out of date by itself.
  private var redrawTime: Int?
  /// Whether the last drawing may have asked for files that the decoder has yet to hear of.
  private var hasAskedForMedia: Bool = false

  init(_ call: LiveCall, setup: CallSetup, invocation: Invocation, source: CallSource?) throws(Problem) {
    // A scenario that came down a pipe has used standard input up, so keys must come from the terminal itself.
    if invocation.operands.first == "-" || invocation.value(of: .scenario) == "-" { TerminalProfile.reopenKeyboard() }
    let pixels: PixelChoice? = try invocation.value(of: .pixels) { text throws(Problem) in
      try Values.choice(text, kind: "way to draw pictures")
    }
    profile = try TerminalProfile(forcesASCII: invocation.has(.ascii), pixels: pixels ?? .auto)

    self.call = call
    media = setup.media
    provider = setup.provider
    files = try SessionFiles(for: &self.call, invocation: invocation, source: source)
    searchOptions = invocation.ownLayoutWords
    if !setup.panes.isEmpty { self.call.showWall(setup.panes) }
    self.call.showsPictures = call.showsPictures || setup.showsPictures(in: call.timeline.scenario)
    media.add(call.timeline.scenario.mediaPaths)
    let notes = setup.notes(on: [call.timeline.scenario]) + [profile.notice].compactMap { $0 }
    Console.note(notes)
    if !notes.isEmpty { self.call.notice = Notice(notes.joined(separator: "; "), isAside: true) }
    if let offer = files.offer(for: call) { self.call.notice = Notice(offer) }
  }

  func run() throws(Problem) -> ExitStatus {
    let ending = try EventLoop.run(self, profile: profile)
    do {
      try files.close(&call, keepsUnsaved: ending.map { !Environment.isInterrupt($0) } ?? false)
    } catch {
      guard ending != nil else { throw error }
      Console.complain(["gridcall: \(error.message)"])
    }
    if let ending { Environment.die(by: ending) }
    return .fine
  }

  var idleTime: Int? {
    [
      hasAskedForMedia ? 0 : nil, redrawTime.map { $0 - SteadyClock.now }, media.idleTime, provider?.idleTime,
      files.idleTime(for: call, at: clock), search?.idleTime,
    ].compactMap { $0 }.min()
  }

  var descriptors: [Int32] { media.descriptors + (provider?.descriptors ?? []) + (search?.descriptors ?? []) }

  func update(at clock: Int) -> Bool {
    let isCallDue = redrawTime.map { $0 <= clock } ?? false
    if isCallDue { redrawTime = nil }
    self.clock = clock
    provider?.deadline = clock + Self.programPatience
    let hasLateAnswer = provider?.collect() == true
    if hasLateAnswer { call.catchUp() }
    call.tick(at: clock)
    let hasNewPictures = takeInMedia()
    let hasSearched = search?.work(for: &call) == true
    if hasSearched { search = nil }
    return files.update(&call, at: clock) || hasSearched || isCallDue || hasNewPictures || hasLateAnswer
  }

  /// Returns whether anything was found.
  private func takeInMedia() -> Bool {
    hasAskedForMedia = false
    let (shapes, problems): ([String: StreamShape], [Problem]) = media.work()
    call.timeline.learn(mediaShapes: shapes)
    if let problem = problems.last { call.notice = Notice(problem.message, isError: true) }
    return !shapes.isEmpty || !problems.isEmpty
  }

  var showsPictures: Bool { call.showsPictures }

  func resize(columns: Int, rows: Int, cellPixels: CellPixels?) {
    if cellPixels != nil { media.sharpen() }
    call.cellPixels = cellPixels
    call.resize(columns: columns, rows: rows)
  }

  func handle(_ key: Key) {
    call.handle(key)
    while let request = call.requests.popLast() {
      switch request {
      case .quit: isFinished = true
      case .save(let path, let replaces): files.saveCall(&call, to: path, replaces: replaces)
      case .loadDesign(let name): files.loadDesign(name, in: &call)
      case .saveDesign(let path, let replaces): files.saveDesign(of: &call, to: path, replaces: replaces)
      case .recover: files.recover(in: &call)
      case .editDesign(let path): pathToEdit = path
      case .search(let design, let options): toggleSearch(design: design, options: options)
      }
    }
  }

  func takeTerminalWork() -> (() -> Void)? {
    pathToEdit.take().map { path in { [self] in call.notice = DesignKeeper.edit(path) } }
  }

  private func toggleSearch(design: String, options: [String]) {
    guard search.take() == nil else {
      call.notice = Notice("the search is stopped")
      return
    }
    do {
      search = try Search(design: design, options: options, ownLayout: searchOptions)
    } catch {
      call.notice = Notice(error.message, isError: true)
    }
  }

  func draw() -> Canvas {
    call.activity.work = search == nil ? media.progress : "searching; F stops"
    defer {
      hasAskedForMedia = media.isWanted
      redrawTime = call.idleTime.map { clock + $0 }
    }
    return media.drawing { call.draw(media: $0) }
  }

}
