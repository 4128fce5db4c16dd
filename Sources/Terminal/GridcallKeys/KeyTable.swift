/// Keys that belong together, with their words.
package struct KeyBinding: Sendable {
  /// The words in the hint bar, and how soon they give way when it is narrow: 0 is last.
  package typealias Hint = (label: String, text: String, rank: Int)

  /// The keys as help names them.
  package let label: String
  /// What they do.
  package let summary: String

  let actions: [Key: KeyAction]
  let hint: Hint?
}

/// The one table that feeds the key handler, the hint bar, the help overlay and the manual.
package enum KeyTable {
  /// The bindings under their headings.
  package static let groups: [(title: String, bindings: [KeyBinding])] = [
    ("First keys", essentials), ("The selected person, or else you", people), ("Layout", layout), ("Design", design),
    ("View", view),
    ("Playback", playback),
  ]

  /// The words for the hint bar of a live call.
  package static let hints: [KeyBinding.Hint] = (essentials + people + layout + design + view).compactMap(\.hint)
  /// Those of a playback.
  package static let playbackHints: [KeyBinding.Hint] = playback.compactMap(\.hint)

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
    let names = keys.map { $0 == " " ? "Space" : String($0) }
    let pairs: [(Key, KeyAction)] = keys.unicodeScalars.enumerated().map {
      (.character($1), actions[min($0, actions.count - 1)])
    }
    let hinted = keys.contains { $0.isLetter || $0.isNumber } ? names[0] : names.joined()
    return bind(
      names.joined(separator: " "), summary, Dictionary(pairs) { first, _ in first },
      hint: hint.map { (hinted, $0, $1) })
  }

  private static let essentials: [KeyBinding] = [
    type("a+", "a subscriber joins", .person(.join), hint: ("join", 1)),
    type("d-", "selected or newest leaves", .person(.leave), hint: ("leave", 1)),
    type(" ", "speak or fall silent", .person(.speak), hint: ("speak", 5)),
    bind(
      "1-6", "multiparty, gallery, spotlight, waterfall, photo-wall, grid",
      Dictionary("123456".unicodeScalars.enumerated().map { (.character($1), .layout(.choose($0))) }) { $1 },
      hint: ("1-6", "layout", 2)),
    type("sr", "next screen, rotate it", .layout(.nextScreen), .layout(.rotate), hint: ("screen", 4)),
    bind(
      "Tab", "select in seat order",
      [.tab: .navigation(.selectNext(by: 1)), .backTab: .navigation(.selectNext(by: -1))],
      hint: ("Tab", "select", 5)),
    type("?", "help", .view(.help), hint: ("help", 0)),
    type("q", "quit", .view(.quit), hint: ("quit", 0)),
  ]

  private static let people: [KeyBinding] = [
    type("L", "next audio level", .person(.level)),
    type("m", "mute", .person(.mute), hint: ("mute", 7)),
    type("v", "camera", .person(.camera), hint: ("camera", 8)),
    type("S", "share a screen", .person(.share)),
    type("h", "raise a hand", .person(.hand)),
    type("t", "turn the camera", .person(.turn)),
    type("P", "move within the picture", .person(.subject)),
    type("n", "network: poor, lost, good", .person(.network)),
    type("x", "make it fail, or retry", .person(.fail)),
    type("p", "pin the selected tile", .person(.pin), hint: ("pin", 7)),
    type("T", "the design's next role", .person(.role)),
    type("X", "stop receiving the video", .person(.stopVideo)),
    type("H", "put a share away", .person(.putAway)),
    type("A", "automatic conversation", .person(.auto), hint: ("auto", 6)),
  ]

  private static let layout: [KeyBinding] = [
    type("7", "your own layout", .layout(.choose(6))),
    type("f", "next fit, or max-crop", .layout(.fit)),
    type("o", "self: float, hide, tile", .layout(.selfView)),
    type("cC", "more, fewer columns", .layout(.columns(by: 1)), .layout(.columns(by: -1))),
    type("gG", "more, less padding or gap", .layout(.spacing(by: 1)), .layout(.spacing(by: -1))),
    type("bB", "more, less inset", .layout(.inset(by: 1)), .layout(.inset(by: -1))),
    type("w", "switch placement or flow", .layout(.order)),
  ]

  private static let design: [KeyBinding] = [
    type("D", "the design: settings, bars, when lines", .view(.design), hint: ("design", 3)),
    bind("Ctrl-S", "save the design", [.control("s"): .view(.saveDesign)]),
    type("R", "the rules, against their limits", .view(.rules)),
    type("W", "the wall: several screens", .view(.wall), hint: ("wall", 7)),
    type("F", "find a call that breaks it", .view(.find)),
    type("e", "edit the design's file", .view(.editFile)),
    bind(
      "S-arrows", "Shift resizes; so does a drag of the screen's edge",
      Dictionary([KeyAction.Direction.up, .down, .left, .right].map { (Key.shifted($0), .layout(.resize($0))) }) { $1 }),
  ]

  private static let view: [KeyBinding] = [
    bind(
      "arrows", "select; so does a click",
      [
        .up: .navigation(.select(.up)), .down: .navigation(.select(.down)), .left: .navigation(.select(.left)),
        .right: .navigation(.select(.right)),
      ]),
    bind(
      "PgUp PgDn", "turn the page, or scroll",
      [.pageUp: .navigation(.page(by: -1)), .pageDown: .navigation(.page(by: 1))]),
    bind(
      "j k", "scroll; so does the wheel",
      [
        .character("j"): .navigation(.scroll(by: 1)), .character("k"): .navigation(.scroll(by: -1)),
        .wheelDown: .navigation(.scroll(by: 3)),
        .wheelUp: .navigation(.scroll(by: -3)),
      ]),
    bind(
      "Home End", "first, last page or row",
      [.home: .navigation(.jump(toEnd: false)), .end: .navigation(.jump(toEnd: true))]),
    type("z", "stretch low boxes, or not", .view(.smallBoxes)),
    type("V", "pictures", .view(.pictures), hint: ("pictures", 6)),
    type("il", "inspector, event log", .view(.inspector), .view(.log), hint: ("inspect", 6)),
    type("KJ", "earlier, later in the log", .view(.earlierLog), .view(.laterLog)),
    type(":", "prompt", .view(.prompt), hint: ("prompt", 7)),
    type("uU", "undo, redo", .view(.undo), .view(.redo), hint: ("undo", 8)),
    bind("Esc", "close, or deselect", [.escape: .view(.close)]),
  ]

  private static let playback: [KeyBinding] = [
    bind("Enter", "pause or play", [.enter: .playback(.pause)], hint: ("Enter", "pause", 1)),
    type(
      ",.", "step back, forward", .playback(.step(forward: false)), .playback(.step(forward: true)), hint: ("step", 3)),
    type(
      "[]", "5 s back, forward", .playback(.seek(forward: false)), .playback(.seek(forward: true)), hint: ("seek", 2)),
    type("<>", "slower, faster", .playback(.speed(up: false)), .playback(.speed(up: true)), hint: ("speed", 4)),
    type("0", "back to the start", .playback(.restart), hint: ("rewind", 5)),
  ]
}
