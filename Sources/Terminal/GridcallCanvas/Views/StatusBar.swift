import CallLayout
import GridcallSimulation
import GridcallText

/// The row that says what is shown. When it is narrow, the parts that matter least go first.
struct StatusBar {
  /// An event cut shorter than this says nothing.
  private static let shortestEvent: Int = 12

  let view: SceneView
  let status: Status
  /// On the wall each screen says its own size and page.
  let isWall: Bool
  /// The terminal that faces would need, where this one shows none.
  let sizeForFaces: String?

  func draw(in row: CellRect, on canvas: inout Canvas) {
    let separator = Line(" · ", .dim)
    var parts: [(line: Line, rank: Int)] = parts(namingScreen: true)
    func joined() -> Line { Line(joining: parts.map(\.line), with: separator) }
    if joined().width + separator.width + Self.shortestEvent > row.width { parts = self.parts(namingScreen: false) }
    while joined().width > row.width, parts.count > 1,
      let last = parts.indices.max(by: { parts[$0].rank < parts[$1].rank })
    {
      parts.remove(at: last)
    }

    var line = joined()
    if let event = status.lastEvent,
      line.width + separator.width + min(Self.shortestEvent, event.summary.count) <= row.width
    {
      line = line + separator + Line(event.summary, event.isTrouble ? Style(ink: .bad, weight: .bold) : .plain)
    }
    canvas.write(line, in: row)
  }

  private func parts(namingScreen: Bool) -> [(line: Line, rank: Int)] {
    let scene = view.scene
    let alert = Style(ink: .warning, weight: .bold)
    let screen: String = scene.screenName.map { "\($0) " } ?? ""
    let scroll = view.projection.scroll * 100 / max(1, view.projection.scrollRange)
    let unseen = view.unseenCount

    var parts: [(line: Line, rank: Int)] = []
    func add(if applies: Bool = true, _ text: String, _ style: Style = .plain, rank: Int) {
      if applies { parts.append((Line(text, style), rank)) }
    }
    add(scene.layout.name, .bold, rank: 3)
    add(if: status.condition != nil, "when \(status.condition ?? "")", rank: 4)
    add(scene.headcount.counting("person", "people"), rank: 2)
    let rules = status.rules
    add(if: rules.broken > 0, "✗ \(rules.broken.counting("rule")) broken", Style(ink: .bad, weight: .bold), rank: 0)
    add(if: rules.brokenEarlier > 0, "\(rules.brokenEarlier.counting("rule")) broke earlier", alert, rank: 3)
    add(
      if: rules.broken + rules.brokenEarlier == 0 && rules.holding > 0, "✓ \(rules.holding.counting("rule"))",
      Style(ink: .good), rank: 3)
    let untested =
      rules.broken + rules.brokenEarlier + rules.holding > 0 ? String(rules.untested) : rules.untested.counting("rule")
    add(if: rules.untested > 0, untested + " not tested", rank: 3)
    add(if: status.isUnsaved, "unsaved", alert, rank: 4)
    add(if: !scene.isConnected, "offline", Style(ink: .bad, weight: .bold), rank: 1)
    add(if: scene.pageCount > 1 && !isWall, "page \(scene.page)/\(scene.pageCount)", alert, rank: 0)
    add(if: view.projection.isStretched && !isWall, "stretched", alert, rank: 1)
    add(if: scene.dropsGap, "no room for gap", alert, rank: 1)
    add(if: unseen > 0 && !isWall, "\(unseen) not drawn", alert, rank: 1)
    add(if: view.projection.scrollRange > 0 && !view.projection.isStretched, "↓\(scroll)%", rank: 4)
    add(if: sizeForFaces != nil, "faces need \(sizeForFaces ?? "") cells", .dim, rank: 4)
    add(if: status.isSelfHidden, "self hidden", rank: 5)
    add(if: !isWall, (namingScreen ? screen : "") + scene.screen.label, rank: 6)
    add("re-cached \(status.recacheCount)", .dim, rank: 8)
    add(if: status.isAutomatic, "auto", rank: 7)
    add(if: status.activity.work != nil, status.activity.work ?? "", alert, rank: 4)
    add(if: status.activity.isRecording, "● rec", Style(ink: .bad), rank: 4)
    return parts
  }
}
