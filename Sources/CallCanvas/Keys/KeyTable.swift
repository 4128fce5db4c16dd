/// Keys that belong together, with their words.
package struct KeyBinding: Sendable {
  /// The keys as help names them.
  package let label: String
  /// What they do.
  package let summary: String

  let actions: [Key: KeyAction]
  /// The words in the hint bar, and how soon they give way when it is narrow: 0 is last.
  let hint: (label: String, text: String, rank: Int)?
}

/// The one table that feeds the key handler, the hint bar, the help overlay and the manual.
package enum KeyTable {
  /// The bindings under their headings.
  package static let groups: [(title: String, bindings: [KeyBinding])] = [
    ("People", people), ("Layout", layout), ("View", view), ("Playback", playback),
  ]

  /// What a key does, if anything.
  package static func action(for key: Key) -> KeyAction? { actions[key] }

  private static let actions: [Key: KeyAction] =
    groups.flatMap(\.bindings).reduce(into: [:]) { $0.merge($1.actions) { first, _ in first } }

  private static func bind(
    _ label: String, _ summary: String, _ actions: [Key: KeyAction], hint: (String, String, Int)? = nil
  ) -> KeyBinding {
    KeyBinding(label: label, summary: summary, actions: actions, hint: hint)
  }

  /// Binds printable keys, each to the action in its place or else to the last.
  private static func type(_ keys: String, _ summary: String, _ actions: KeyAction..., hint: (String, Int)? = nil)
    -> KeyBinding
  {
    let names: [String] = keys.map { $0 == " " ? "Space" : String($0) }
    let pairs: [(Key, KeyAction)] = keys.unicodeScalars.enumerated().map {
      (.character($1), actions[min($0, actions.count - 1)])
    }
    let hinted: String = keys.contains(where: \.isLetter) ? names[0] : names.joined()
    return bind(
      names.joined(separator: " "), summary, Dictionary(pairs) { first, _ in first },
      hint: hint.map { (hinted, $0, $1) })
  }

  static let people: [KeyBinding] = [
    type("a+", "a subscriber joins", .join, hint: ("join", 1)),
    type("d-", "selected or newest leaves", .leave, hint: ("leave", 1)),
    type(" ", "speak or fall silent", .speak, hint: ("speak", 5)),
    type("L", "next audio level", .level),
    type("m", "mute", .mute, hint: ("mute", 7)),
    type("v", "camera", .camera, hint: ("camera", 8)),
    type("S", "share a screen", .share),
    type("t", "turn the camera", .turn),
    type("n", "network: poor, lost, good", .network),
    type("x", "make it fail, or retry", .fail),
    type("p", "pin the selected tile", .pin, hint: ("pin", 7)),
    type("A", "automatic conversation", .auto, hint: ("auto", 6)),
  ]

  static let layout: [KeyBinding] = [
    bind(
      "1-5", "layout (6: your own)",
      Dictionary("123456".unicodeScalars.enumerated().map { (.character($1), .layout($0)) }) { first, _ in first },
      hint: ("1-5", "layout", 2)),
    type("sr", "next screen, rotate it", .nextScreen, .rotate, hint: ("screen", 4)),
    type("f", "fit: fill, fit, auto", .fit),
    type("o", "self: float, hide, tile", .selfView),
    type("cC", "more, fewer columns", .columns(by: 1), .columns(by: -1)),
    type("gG", "more, less padding or gap", .spacing(by: 1), .spacing(by: -1)),
    type("bB", "more, less inset", .inset(by: 1), .inset(by: -1)),
    type("w", "switch placement or flow", .order),
  ]

  static let view: [KeyBinding] = [
    bind(
      "arrows", "select; so does a click",
      [.up: .select(.up), .down: .select(.down), .left: .select(.left), .right: .select(.right)]),
    bind(
      "Tab", "select in seat order", [.tab: .selectNext(by: 1), .backTab: .selectNext(by: -1)],
      hint: ("Tab", "select", 3)),
    bind("PgUp PgDn", "turn the page, or scroll", [.pageUp: .page(by: -1), .pageDown: .page(by: 1)]),
    bind(
      "j k", "scroll; so does the wheel",
      [
        .character("j"): .scroll(by: 1), .character("k"): .scroll(by: -1), .wheelDown: .scroll(by: 3),
        .wheelUp: .scroll(by: -3),
      ]),
    bind("Home End", "first, last page or row", [.home: .jump(toEnd: false), .end: .jump(toEnd: true)]),
    type("z", "page small boxes, or not", .smallBoxes),
    type("V", "pictures", .pictures, hint: ("pictures", 6)),
    type("i", "inspector", .inspector, hint: ("inspect", 6)),
    type("l", "event log", .log),
    type(":", "prompt", .prompt, hint: ("prompt", 7)),
    type("u", "undo", .undo, hint: ("undo", 8)),
    bind("Esc", "close, or deselect", [.escape: .close]),
    type("?", "help", .help, hint: ("help", 0)),
    type("q", "quit", .quit, hint: ("quit", 0)),
  ]

  static let playback: [KeyBinding] = [
    bind("Enter", "pause or play", [.enter: .pause], hint: ("Enter", "pause", 1)),
    type(",.", "step back, forward", .step(forward: false), .step(forward: true), hint: ("step", 3)),
    type("[]", "5 s back, forward", .seek(forward: false), .seek(forward: true), hint: ("seek", 2)),
    type("<>", "slower, faster", .speed(up: false), .speed(up: true), hint: ("speed", 4)),
    type("0", "back to the start", .restart, hint: ("rewind", 5)),
  ]
}
