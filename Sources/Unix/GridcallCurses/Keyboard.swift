import CGridcallNcurses
import GridcallCanvas
import GridcallKeys
import GridcallPixels
import GridcallProcess

/// Reads keys, clicks and pasted text.
struct Keyboard {
  /// How long an Esc waits to see if a sequence follows, in milliseconds. The default of a second feels stuck.
  private static let escapeDelay: Int32 = 25
  /// A paste whose end has not come after so many milliseconds of silence is over, or every key would be swallowed.
  private static let pastePatience: Int = 2000
  /// The most characters of a paste: more than a scenario that anyone would paste.
  private static let longestPaste: Int = 1 << 20
  /// No sequence for a key or a click has more characters than this.
  private static let longestSequence: Int = 32

  private static let named: [String: Key] = [
    "KEY_UP": .up, "KEY_DOWN": .down, "KEY_LEFT": .left, "KEY_RIGHT": .right, "KEY_PPAGE": .pageUp,
    "KEY_NPAGE": .pageDown, "KEY_HOME": .home, "KEY_END": .end, "KEY_BTAB": .backTab, "KEY_ENTER": .enter,
    "KEY_BACKSPACE": .backspace, "KEY_DC": .delete, "KEY_SLEFT": .shifted(.left), "KEY_SRIGHT": .shifted(.right),
    "KEY_SR": .shifted(.up), "KEY_SF": .shifted(.down),
  ]

  /// Sequences that each entry names differently, or not at all: the keypad's, and the word keys with Alt or Ctrl.
  private static let defined: [(sequence: String, key: Key)] =
    zip("jklmnopqrstuvwxy", "*+,-./0123456789".unicodeScalars).map { ("O\($0)", .character($1)) } + [
      ("OM", .enter), ("[1;3D", .alt("b")), ("[1;5D", .alt("b")), ("[1;3C", .alt("f")), ("[1;5C", .alt("f")),
    ]
  /// Codes past any that ncurses gives out.
  private static let pasteStart: Int32 = 2000
  private static let pasteEnd: Int32 = 2001
  private static let firstDefined: Int32 = 2002

  var replies: ReplyFilter = ReplyFilter()

  /// The characters that have been read, and have yet to be made into keys.
  private var burst: [Unicode.Scalar] = []
  /// What has come of a paste so far, and when the last of it did.
  private var paste: (text: [Unicode.Scalar], time: Int)?

  init() {
    curses_start_keys(Self.escapeDelay)
    curses_define_key("\u{1B}[200~", Self.pasteStart)
    curses_define_key("\u{1B}[201~", Self.pasteEnd)
    for (code, entry) in zip(Self.firstDefined..., Self.defined) { curses_define_key("\u{1B}" + entry.sequence, code) }
  }

  /// The keys that are waiting, up to a limit that lets a flood of them be drawn now and then.
  mutating func keys(limit: Int) -> (keys: [Key], hasMore: Bool) {
    var keys: [Key] = []
    if let time = paste?.time, SteadyClock.now - time > Self.pastePatience { keys += endPaste() }
    for _ in 0..<limit {
      var code: UInt32 = 0
      switch curses_read(&code) {
      case curses_key_code: keys += self.keys(forCode: Int32(code))
      case curses_character where paste != nil: addToPaste(code)
      case curses_character: burst += Unicode.Scalar(code).map { [$0] } ?? []
      default: return (keys + endBurst(), false)
      }
    }

    // The limit may have fallen within a sequence, which is then left for the next call.
    let unfinished = burst[(burst.suffix(Self.longestSequence).lastIndex(of: "\u{1B}") ?? burst.endIndex)...]
    burst.removeLast(unfinished.count)
    keys += endBurst()
    burst = Array(unfinished)
    return (keys, true)
  }

  private mutating func endBurst() -> [Key] {
    defer { burst = [] }
    return replies.keys(in: burst, at: SteadyClock.now).flatMap(KeySequences.keys)
  }

  private mutating func keys(forCode code: Int32) -> [Key] {
    if code == Self.pasteEnd { return endPaste() }
    guard paste == nil else { return [] }

    let name = curses_key_name(code).map { String(cString: $0) } ?? ""
    let isKey = code != Self.pasteStart && name != "KEY_MOUSE"
    let hasAlt = isKey && burst.last == "\u{1B}"
    if hasAlt { burst.removeLast() }
    let earlier = endBurst() + replies.abandonReply().flatMap(KeySequences.keys)

    if code == Self.pasteStart { paste = ([], SteadyClock.now) }
    guard isKey else { return earlier + mouseEvents() }

    let index = Int(code - Self.firstDefined)
    let key = Self.defined.indices.contains(index) ? Self.defined[index].key : Self.named[name]
    guard !hasAlt else { return earlier + (key == .backspace ? [.alt("\u{7F}")] : []) }
    return earlier + (key.map { [$0] } ?? [])
  }

  private mutating func addToPaste(_ code: UInt32) {
    paste?.time = SteadyClock.now
    if let scalar = Unicode.Scalar(code), paste?.text.count ?? 0 <= Self.longestPaste {
      paste?.text.append(scalar)
    }
  }

  private mutating func endPaste() -> [Key] {
    guard let text = paste.take()?.text else { return [] }
    return [.paste(text.count > Self.longestPaste ? nil : String(String.UnicodeScalarView(text)))]
  }

  private func mouseEvents() -> [Key] {
    var newestFirst: [Key] = []
    var event = curses_mouse_event()
    while curses_take_mouse_event(&event) {
      let (column, row) = (Int(event.column), Int(event.row))
      if event.is_wheel_up { newestFirst += [.wheelUp, .pointer(column: column, row: row)] }
      if event.is_wheel_down { newestFirst += [.wheelDown, .pointer(column: column, row: row)] }
      if event.is_click { newestFirst.append(.click(column: column, row: row)) }
      if event.is_drag { newestFirst.append(.drag(column: column, row: row)) }
    }
    return newestFirst.reversed()
  }
}
