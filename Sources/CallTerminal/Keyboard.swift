import CNcurses
import CallCanvas

/// Reads keys and clicks.
struct Keyboard {
  /// How long an Esc waits to see if a sequence follows, in milliseconds. The default of a second feels stuck.
  private static let escapeDelay: Int32 = 25

  private static let named: [Int32: Key] = [
    KEY_UP: .up, KEY_DOWN: .down, KEY_LEFT: .left, KEY_RIGHT: .right, KEY_PPAGE: .pageUp, KEY_NPAGE: .pageDown,
    KEY_HOME: .home, KEY_END: .end, KEY_BTAB: .backTab, KEY_ENTER: .enter, KEY_BACKSPACE: .backspace, KEY_DC: .delete,
  ]

  /// What today's terminals send after `ESC [` or `ESC O`, for entries such as `vt100` that do not list these keys.
  private static let sequences: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab,
    "1~": .home, "3~": .delete, "4~": .end, "5~": .pageUp, "6~": .pageDown, "7~": .home, "8~": .end,
  ]

  /// Reading from a window would refresh it behind the outbox's back; reading from a pad does not.
  private let pad: UnsafeMutablePointer<WINDOW>? = newpad(1, 1)

  init() {
    keypad(pad, true)
    nodelay(pad, true)
    set_escdelay(Self.escapeDelay)
    // Otherwise each click waits a sixth of a second to see whether it is a double one.
    mouseinterval(0)
    mousemask(curses_click() | curses_release() | curses_wheel_up() | curses_wheel_down(), nil)
  }

  /// The keys that are waiting, up to a limit that lets a flood of them be drawn now and then.
  func keys(limit: Int) -> (keys: [Key], hasMore: Bool) {
    var keys: [Key] = []
    for _ in 0..<limit {
      var code: wint_t = 0
      switch wget_wch(pad, &code) {
      case KEY_CODE_YES: keys += Int32(code) == KEY_MOUSE ? mouseEvents() : Self.named[Int32(code)].map { [$0] } ?? []
      case OK: keys += self.keys(forCharacter: code)
      default: return (keys, false)
      }
    }
    return (keys, true)
  }

  private func keys(forCharacter code: wint_t) -> [Key] {
    switch code {
    case 0x09: [.tab]
    case 0x0A, 0x0D: [.enter]
    case 0x08, 0x7F: [.backspace]
    case 0x1B: escapeSequence()
    case 0x01...0x1A: [.control(Unicode.Scalar(UInt8(code) + 0x60))]
    case 0..<0x20, 0x80..<0xA0: []
    default: Unicode.Scalar(code).map { [.character($0)] } ?? []
    }
  }

  /// Swallows a sequence that ncurses does not know, whose letters would otherwise act as keys.
  private func escapeSequence() -> [Key] {
    let introducer = wgetch(pad)
    guard introducer == 0x5B || introducer == 0x4F else {
      if introducer != ERR { ungetch(introducer) }
      return [.escape]
    }

    var body = ""
    while case let byte = wgetch(pad), (0x20..<0x7F).contains(byte) {
      body.unicodeScalars.append(Unicode.Scalar(UInt8(byte)))
      if byte >= 0x40 { break }
    }
    return Self.sequences[body].map { [$0] } ?? []
  }

  /// ncurses gives the newest of a burst first.
  private func mouseEvents() -> [Key] {
    var keys: [Key] = []
    var event = MEVENT()
    while getmouse(&event) == OK {
      if event.bstate & curses_wheel_up() != 0 { keys.append(.wheelUp) }
      if event.bstate & curses_wheel_down() != 0 { keys.append(.wheelDown) }
      if event.bstate & curses_click() != 0 { keys.append(.click(column: Int(event.x), row: Int(event.y))) }
    }
    return keys.reversed()
  }
}
