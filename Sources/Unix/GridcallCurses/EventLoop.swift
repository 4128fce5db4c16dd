import CGridcallSystem
import GridcallCanvas
import GridcallKeys
import GridcallProcess
import GridcallText

/// What the event loop runs.
package protocol TerminalApp: AnyObject {
  /// Whether the user has asked to quit.
  var isFinished: Bool { get }
  /// The milliseconds until `update` has something to do by itself; nil for never.
  var idleTime: Int? { get }
  /// Further descriptors whose input should wake the loop.
  var descriptors: [Int32] { get }

  /// Whether tiles show pictures. Until they do, the terminal is asked nothing.
  var showsPictures: Bool { get }

  /// Moves on to a reading of a steady clock, in milliseconds. Returns whether the screen may have changed.
  func update(at clock: Int) -> Bool
  /// Takes on the terminal's size, and that of a cell if pictures are to be drawn in true pixels.
  func resize(columns: Int, rows: Int, cellPixels: CellPixels?)
  /// Acts on a key or a click.
  func handle(_ key: Key)
  /// Hands over work that needs the terminal to itself, such as running an editor, if there is any.
  func takeTerminalWork() -> (() -> Void)?
  /// Draws the screen.
  func draw() -> Canvas
}

/// Sleeps until something happens, takes in everything that has, and then draws once.
package struct EventLoop {
  /// The most keys acted on between two frames.
  private static let batchLimit: Int = 2048
  /// How soon a picture that was sent in part gets its next instalment, in milliseconds.
  private static let catchUpTime: Int = 100

  private let app: any TerminalApp
  /// The descriptor that becomes readable when a signal has arrived.
  private let signals: Int32
  private var screen: Screen
  private var needsResize: Bool = true
  private var needsDrawing: Bool = true
  /// When to draw again only to finish a picture.
  private var catchUp: Int?
  private var hasUnreadKeys: Bool = false
  /// Whether a key has yet to be answered by a frame.
  private var owesAnswer: Bool = false
  /// Whether a frame has been due while the last one was still going out.
  private var hasDroppedFrame: Bool = false

  /// Runs an app until it quits or is told to end, and restores the terminal.
  ///
  /// - Returns: The signal that ended it, if one did, for the caller to die by once it has tidied up.
  package static func run(_ app: any TerminalApp, profile: TerminalProfile) throws(Problem) -> Int32? {
    // Otherwise each frame's canvas would be faulted in anew, page by page.
    sys_keep_freed_memory()
    let signals = sys_catch_signals()
    var loop = EventLoop(app: app, signals: signals, screen: try Screen(profile: profile))
    defer { loop.screen.close() }
    return loop.run()
  }

  private mutating func run() -> Int32? {
    _ = app.update(at: SteadyClock.now)
    while !app.isFinished {
      drawIfDue()
      // With SIGHUP ignored, as under nohup, only this tells of a hang-up.
      guard wait() else { return sys_hang_up }

      var news = sys_take_signals()
      if news.stops, news.ending == 0 {
        screen.close()
        sys_stop()
        // A job that is killed while stopped is woken in the background, where touching the terminal would stop it again.
        news.ending = sys_take_signals().ending
      }
      if news.ending != 0 { return news.ending }
      if news.stops || news.resumes { screen.reopen() }
      needsResize = needsResize || news.stops || news.resumes || news.resizes

      let isDue = app.update(at: SteadyClock.now)
      hasDroppedFrame = hasDroppedFrame || (isDue && !screen.outbox.isEmpty)
      needsDrawing = needsDrawing || isDue || (catchUp.map { $0 <= SteadyClock.now } ?? false)
      readKeys()
      if let work = app.takeTerminalWork() {
        screen.close()
        work()
        screen.reopen()
        needsResize = true
      }
    }
    return nil
  }

  private mutating func readKeys() {
    let batch: (keys: [Key], hasMore: Bool) = screen.keys(limit: Self.batchLimit)
    for key in batch.keys where !app.isFinished { app.handle(key) }
    hasUnreadKeys = batch.hasMore
    needsResize = needsResize || batch.keys.contains(.control("l"))
    guard !batch.keys.isEmpty else { return }
    needsDrawing = true
    owesAnswer = true
    screen.painter.rationer.refill()
  }

  /// While the last frame is still going out nothing is drawn, so frames are dropped and never queued. Only a key or a
  /// resize breaks in between two batches of a frame's pixels.
  private mutating func drawIfDue() {
    screen.outbox.send()
    guard screen.outbox.isEmpty else { return }

    screen.pixels.noteSent()
    needsResize = needsResize || screen.pixels.needsWholeFrame(showingPictures: app.showsPictures)
    if needsResize || owesAnswer || (needsDrawing && !screen.pixels.isBehind) { draw() }
    screen.outbox.add(screen.pixels.nextBatch())
    if screen.outbox.isEmpty { screen.pixels.noteSent() }
  }

  private mutating func draw() {
    if needsResize {
      let size: (columns: Int, rows: Int) = TerminalProfile.size
      screen.resize(to: size, showingPictures: app.showsPictures)
      app.resize(columns: size.columns, rows: size.rows, cellPixels: screen.pixels.cellPixels)
    }
    screen.painter.rationer.adapt(keptUp: !hasDroppedFrame)
    screen.show(app.draw())
    catchUp = screen.painter.rationer.isBehind ? SteadyClock.now + Self.catchUpTime : nil
    needsDrawing = false
    needsResize = false
    owesAnswer = false
    hasDroppedFrame = false
  }

  /// Returns false when the terminal has gone.
  private func wait() -> Bool {
    let watched = [Int32(sys_input), signals] + app.descriptors
    let hasMoreToDraw = screen.outbox.isEmpty && (needsDrawing || screen.pixels.isBehind)
    let waits: [Int?] = [
      hasUnreadKeys || hasMoreToDraw ? 0 : nil, app.idleTime, screen.heldKeysTime.map { $0 - SteadyClock.now },
      screen.outbox.isEmpty ? catchUp.map { $0 - SteadyClock.now } : nil,
    ]
    let timeout = waits.compactMap { $0 }.min().map { max(0, $0) } ?? -1
    return sys_wait(watched, watched.count, screen.outbox.isEmpty ? -1 : Int32(sys_output), Int32(clamping: timeout))
  }
}
