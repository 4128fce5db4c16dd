import CGridcallNcurses
import CGridcallSystem
import GridcallCanvas
import GridcallKeys
import GridcallProcess
import GridcallText

/// The terminal while ncurses has it.
struct Screen {
  private var keyboard: Keyboard
  var outbox: Outbox = Outbox()
  var pixels: PixelOutput

  private let profile: TerminalProfile
  var painter: Painter
  private var showsCursor: Bool = true
  /// What is to follow the next frame's text.
  private var afterFrame: String = ""

  init(profile: TerminalProfile) throws(Problem) {
    sys_prepare_terminal()
    guard curses_open(profile.name, outbox.descriptor) else {
      throw Problem("ncurses cannot open the terminal \(profile.name.quotedForMessage); try TERM=xterm-256color")
    }

    sys_take_terminal(profile.reset)
    curses_keep_modes()
    if profile.depth != .none { curses_start_colors() }

    // Until it has ended once, ncurses makes a system call for every move of the cursor; so it ends now, unseen.
    curses_refresh()
    outbox.discard {
      curses_end()
      curses_resume()
    }

    self.profile = profile
    painter = Painter(depth: profile.depth)
    keyboard = Keyboard()
    pixels = PixelOutput(choice: profile.pixels)
    setExtraModes(on: true)
  }

  /// Takes on a size, and has the next frame drawn whole: the terminal may have rewrapped what it showed.
  mutating func resize(to size: (columns: Int, rows: Int), showingPictures: Bool) {
    let extras: (before: String, after: String) = pixels.restart(showingPictures: showingPictures)
    outbox.add(Array(extras.before.utf8))
    afterFrame = extras.after
    curses_resize(Int32(size.rows), Int32(size.columns))
    painter.forget()
  }

  mutating func show(_ canvas: consuming Canvas) {
    if profile.isASCII { canvas.reduceToASCII() }
    if profile.depth == .none || profile.depth == .eight { canvas.reducePicturesToRamp() }
    let (cursor, bounds): (CellRect?, CellRect) = (canvas.cursor, canvas.bounds)
    // ncurses would save bytes by sliding text about, and the pixels would slide along.
    if !canvas.layers.isEmpty { curses_forbid_sliding() }
    pixels.show(canvas)
    painter.paint(canvas)

    let togglesCursor = showsCursor != (cursor != nil)
    showsCursor = cursor != nil
    curses_move_cursor(Int32(cursor?.top ?? bounds.bottom - 1), Int32(cursor?.left ?? 0))
    outbox.collect {
      curses_refresh()
      if togglesCursor { curses_show_cursor(cursor != nil) }
    }
    outbox.add(Array(afterFrame.utf8))
    afterFrame = ""
  }

  /// When keys that were held back, since they might have been part of a reply, are due to be read.
  var heldKeysTime: Int? { keyboard.replies.releaseTime }

  /// Reads the keys that are waiting, and hands the terminal's replies on.
  mutating func keys(limit: Int) -> (keys: [Key], hasMore: Bool) {
    if let deadline = pixels.replyDeadline { keyboard.replies.expectReplies(until: deadline) }
    let batch: (keys: [Key], hasMore: Bool) = keyboard.keys(limit: limit)
    for reply in keyboard.replies.takeFinished() { pixels.take(reply) }
    return batch
  }

  /// Gives the terminal back as it was found.
  mutating func close() {
    outbox.abandon()
    guard !curses_has_ended() else { return }
    awaitReply()
    try? Console.print(pixels.takeClearing())
    setExtraModes(on: false)
    curses_end()
  }

  /// A reply that came after the end would be typed into the shell.
  private mutating func awaitReply() {
    while let deadline = pixels.replyDeadline, deadline > SteadyClock.now,
      sys_wait([Int32(sys_input)], 1, -1, Int32(clamping: max(0, deadline - SteadyClock.now)))
    {
      _ = keys(limit: 256)
    }
  }

  /// Takes the terminal again after a stop, during which the shell may have changed its modes.
  func reopen() {
    curses_resume()
    setExtraModes(on: true)
  }

  private func setExtraModes(on: Bool) {
    try? Console.print(TerminalProfile.extraModes(on: on))
  }
}
