import CallLayout
import CallStage
import CallText

/// How a setting is written: as `--key VALUE` on the command line, and as `key=VALUE` in a scenario or at the prompt.
package struct SettingSyntax: Sendable {
  /// The setting's name.
  package let key: String
  /// What stands for the value in help.
  package let placeholder: String
  /// What the setting does.
  package let summary: String
  /// The words to offer for the value.
  package var choices: [String] = []
  /// Reads a value.
  package let parse: @Sendable (String) throws(Problem) -> Setting

  static let fits: [(String, FitMode)] = [("fill", .fill), ("fit", .fit), ("auto", .auto)]
  static let flows: [(String, GalleryLayout.Flow)] = [("rows", .rows), ("auto", .auto)]
  static let placements: [(String, ColumnOptions.Placement)] = [("in-turn", .inTurn), ("shortest", .shortest)]

  /// The layout, which has a command of its own.
  package static let layout: SettingSyntax = SettingSyntax(
    key: "layout", placeholder: "NAME", summary: "multiparty (default), gallery, spotlight, waterfall or photo-wall",
    choices: LayoutKind.builtIn.map(\.rawValue)
  ) { text throws(Problem) in .layout(try Values.choice(text, kind: "layout")) }

  /// The screen, which has a command of its own.
  package static let screen: SettingSyntax = SettingSyntax(
    key: "screen", placeholder: "WxH|NAME",
    summary: "a size in points, or " + Screens.named.map(\.name).joined(separator: ", "),
    choices: Screens.named.map(\.name)
  ) { text throws(Problem) in .screen(isDefault(text) ? nil : try Values.screen(text)) }

  /// The publisher's own view, which has a command of its own.
  package static let selfView: SettingSyntax = SettingSyntax(
    key: "self", placeholder: "VIEW", summary: "your own picture: tile (default), float or hide",
    choices: SelfView.allCases.map(\.rawValue)
  ) { text throws(Problem) in .selfView(try Values.choice(text, kind: "view of yourself")) }

  /// Every setting.
  package static let all: [SettingSyntax] = [
    layout, screen, selfView,
    SettingSyntax(
      key: "shapes", placeholder: "LIST|mixed",
      summary: "camera shapes dealt out in turn, such as 16:9,9:16, or a seeded mix",
      choices: ["mixed"]
    ) { text throws(Problem) in
      .shapes(text.lowercased() == "mixed" ? .mixed : .inTurn(try Values.list(text).map(Values.shape)))
    },
    SettingSyntax(
      key: "seed", placeholder: "N", summary: "varies names, shapes, faces and the automatic talk (default 1)"
    ) {
      text throws(Problem) in .seed(try Values.whole(text, of: "the seed", in: 0...Int.max))
    },
    SettingSyntax(key: "page-size", placeholder: "N", summary: "the most tiles on a page") { text throws(Problem) in
      .pageSize(isDefault(text) ? nil : try Values.whole(text, of: "page-size", in: 1...Limits.participants))
    },
    SettingSyntax(key: "min-tile", placeholder: "WxH", summary: "page when a tile would be smaller, in points") {
      text throws(Problem) in .minimumTile(isDefault(text) ? nil : try Values.size(text, of: "min-tile"))
    },
    SettingSyntax(
      key: "fit", placeholder: "MODE", summary: "fill (crop), fit (letterbox) or auto (default: crop up to 25%)",
      choices: fits.map(\.0)
    ) { text throws(Problem) in .fit(try Values.choice(text, kind: "fit", among: fits)) },
    SettingSyntax(key: "gap", placeholder: "POINTS", summary: "gallery: the space between tiles (default 0)") {
      text throws(Problem) in .gap(try Values.length(text, of: "gap"))
    },
    SettingSyntax(
      key: "flow", placeholder: "FLOW", summary: "gallery: rows (default), or auto to try columns too",
      choices: flows.map(\.0)
    ) { text throws(Problem) in .flow(try Values.choice(text, kind: "flow", among: flows)) },
    SettingSyntax(
      key: "columns", placeholder: "N", summary: "waterfall (default 2) and photo-wall (3): how many columns"
    ) {
      text throws(Problem) in
      .columns(isDefault(text) ? nil : try Values.whole(text, of: "columns", in: 1...Limits.columns))
    },
    SettingSyntax(
      key: "padding", placeholder: "POINTS", summary: "waterfall (default 6) and photo-wall (5): the space round a tile"
    ) {
      text throws(Problem) in .padding(isDefault(text) ? nil : try Values.length(text, of: "padding"))
    },
    SettingSyntax(
      key: "inset", placeholder: "POINTS", summary: "waterfall and photo-wall: the outer margin (default 0)"
    ) {
      text throws(Problem) in .inset(try Values.length(text, of: "inset"))
    },
    SettingSyntax(
      key: "placement", placeholder: "RULE", summary: "waterfall and photo-wall: in-turn (default) or shortest column",
      choices: placements.map(\.0)
    ) { text throws(Problem) in .placement(try Values.choice(text, kind: "placement", among: placements)) },
    SettingSyntax(
      key: "speaker-delay", placeholder: "TIME", summary: "the speech it takes to become dominant (default 1s)"
    ) {
      text throws(Problem) in .speakerDelay(try Values.duration(text))
    },
    SettingSyntax(
      key: "speaker-hold", placeholder: "TIME", summary: "the least time that a speaker stays dominant (default 2s)"
    ) {
      text throws(Problem) in .speakerHold(try Values.duration(text))
    },
  ]

  private static func isDefault(_ text: String) -> Bool { text.lowercased() == "default" }
}
