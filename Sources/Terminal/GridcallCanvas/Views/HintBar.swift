import CallSeating
import GridcallCall
import GridcallKeys
import GridcallSimulation
import GridcallText

/// The row of key hints, as many as fit whole. A click on one does what its key does.
struct HintBar {
  private typealias Hint = KeyBinding.Hint

  let view: SceneView
  let status: Status
  let playback: PlaybackState?

  private var scene: Scene { view.scene }

  func draw(in row: CellRect, on canvas: inout Canvas) {
    var hints = hints
    func width() -> Int { hints.reduce(-2) { $0 + $1.label.utf8.count + $1.text.utf8.count + 3 } }
    while width() > row.width,
      let last = hints.indices.reversed().max(by: { hints[$0].rank < hints[$1].rank })
    {
      hints.remove(at: last)
    }
    Self.draw(
      hints.map { (Self.key(for: $0.label, in: scene), $0.label, $0.text) }, in: row, isPadded: false, on: &canvas)
  }

  /// Writes hints for as long as they fit. In a border they get a space on each side.
  static func draw(
    _ hints: [(key: Key, label: String, text: String)], in row: CellRect, isPadded: Bool, on canvas: inout Canvas
  ) {
    var left = row.left
    for hint in hints {
      let margin = Line(isPadded ? " " : "")
      let line = margin + Line(hint.label, .bold) + Line(" " + hint.text, .dim) + margin
      guard left + line.width <= row.right else { return }

      let rect = CellRect(left: left, top: row.top, right: left + line.width, bottom: row.bottom)
      canvas.write(line, in: rect)
      canvas.targets.append((rect, .key(hint.key)))
      left = rect.right + (isPadded ? 0 : 2)
    }
  }

  /// Where a hint names several keys, a click goes forward: to the next layout, page or step.
  private static func key(for label: String, in scene: Scene) -> Key {
    let named: [String: Key] = [
      "Space": .character(" "), "Tab": .tab, "Enter": .enter, "PgUp/PgDn": .pageDown, "j/k": .character("j"),
      "^S": .control("s"),
    ]
    guard label == "1-6" else { return named[label] ?? .character(label.unicodeScalars.last ?? "?") }

    let next = Design.Layout.builtIn.firstIndex(of: scene.layout).map { ($0 + 1) % Design.Layout.builtIn.count } ?? 0
    return .character(Unicode.Scalar(UInt8(ascii: "1") + UInt8(next)))
  }

  private var hints: [Hint] {
    let general = KeyTable.hints
    let closing = (status.isUnsaved ? [("^S", "save", 0)] : []) + general.filter { $0.rank == 0 }
    if let playback {
      let hints = KeyTable.playbackHints
      return hints.map { playback.isPaused && $0.text == "pause" ? ($0.label, "play", $0.rank) : $0 } + [
        ("D", "design", 6), ("R", "rules", 6),
      ] + closing
    }

    var timely: [Hint] = []
    if scene.pageCount > 1 { timely.append(("PgUp/PgDn", "page", 2)) }
    if view.projection.isStretched { timely.append(("z", "true heights", 2)) }
    if status.isScreenSimulated { timely += [("r", "rotate", 3), ("D", "design", 2), ("W", "wall", 3)] }
    if scene.contentSize.height > scene.screen.height { timely.append(("j/k", "scroll", 2)) }
    return general.filter { $0.rank == 1 } + timely
      + general.filter { hint in hint.rank > 1 && !timely.contains { $0.label == hint.label } } + closing
  }
}
