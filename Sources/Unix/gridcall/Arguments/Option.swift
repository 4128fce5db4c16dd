import GridcallCurses
import GridcallScript
import GridcallSimulation

/// A command-line option. Parsing, help, the manual page and the completions all read these.
struct Option {
  let name: String
  var letter: Character?
  /// What stands for the value in help; nil for a switch.
  var placeholder: String?
  var summary: String
  var choices: [String] = []

  var takesPath: Bool { placeholder?.contains("FILE") == true || placeholder == "PATH" }

  var flags: [String] { (letter.map { ["-\($0)"] } ?? []) + ["--\(name)"] }

  /// The option as help shows it.
  var label: String { flags.joined(separator: ", ") + (placeholder.map { " \($0)" } ?? "") }
}

extension Option {
  static let help: Option = Option(name: "help", letter: "h", summary: "show this help")
  static let version: Option = Option(name: "version", summary: "show the version")

  static let participants: Option = Option(
    name: "participants", letter: "n", placeholder: "N", summary: "how many people, you included (default 1)")
  static let scenario: Option = Option(
    name: "scenario", placeholder: "FILE", summary: "take the call from a scenario; - is standard input")
  static let at: Option = Option(
    name: "at", placeholder: "TIME", summary: "the moment of the scenario to show (default: its end)")
  static let page: Option = Option(
    name: "page", placeholder: "N", summary: "the page to show, or the last if there are fewer")

  static let terminal: Option = Option(
    name: "terminal", placeholder: "COLSxROWS", summary: "the terminal to draw for (default 80x24)")
  static let ascii: Option = Option(name: "ascii", summary: "draw with ASCII only")
  static let smallBoxes: Option = Option(
    name: "small-boxes", summary: "keep true heights, even with boxes under 3 rows")
  static let video: Option = Option(name: "video", summary: "draw pictures in the tiles")
  static let pixels: Option = Option(
    name: "pixels", placeholder: "HOW", summary: "pictures in true pixels: auto (default), sixel, kitty, off",
    choices: PixelChoice.allCases.map(\.rawValue))
  static let media: Option = Option(
    name: "media", placeholder: "PATH", summary: "a picture, a clip or a folder of them; may be repeated")

  static let record: Option = Option(
    name: "record", placeholder: "FILE", summary: "write the call to a scenario as it goes")
  static let force: Option = Option(name: "force", summary: "let --record replace a file that exists")
  static let pausedAt: Option = Option(name: "at", placeholder: "TIME", summary: "start paused at this moment")
  static let line: Option = Option(name: "line", placeholder: "N", summary: "start paused just after this line")

  static let encoding: Option = Option(
    name: "encoding", placeholder: "NAME",
    summary: "how files are encoded, such as windows-1251 (default UTF-8); or FILE=NAME for one file")

  static let layoutCommand: Option = Option(
    name: "layout-command", placeholder: "COMMAND", summary: "a program that gives the frames, as the layout \"custom\""
  )

  static let app: Option = Option(
    name: "app", placeholder: "URL|FILE", summary: "a real web page, run in Chromium, as the layout \"custom\"")
  static let appScript: Option = Option(
    name: "app-script", placeholder: "FILE", summary: "JavaScript that runs before the page's own, on every load")
  static let browser: Option = Option(
    name: "browser", placeholder: "PATH", summary: "the browser for --app (default: the first Chromium or Chrome found)"
  )
  static let standalone: Option = Option(
    name: "standalone", summary: "give --app a device's whole screen, as an installed web app has it")
  /// The options that name a team's own layout.
  static let ownLayout: [Option] = [layoutCommand, app, appScript, standalone, browser]

  static let design: Option = Option(
    name: "design", placeholder: "FILE|NAME",
    summary: "an app's settings and rules, from a file, or the built-in "
      + BuiltInDesign.allCases.map(\.name).joined(separator: ", "))

  /// The same in the live view, where several make a wall.
  static let wallDesigns: Option = Option(
    name: design.name, placeholder: design.placeholder,
    summary: design.summary + "; several, or --screen A,B, are shown side by side")

  /// The same where several are put side by side.
  static let contenders: [Option] =
    [design, layoutCommand, app].map {
      Option(
        name: $0.name, placeholder: $0.placeholder, summary: $0.summary + "; may be repeated, and named as NAME=...")
    } + [appScript, standalone, browser]

  /// The options that a scenario can set too.
  static let settings: [Option] = SettingSyntax.all.map {
    Option(name: $0.key, placeholder: $0.placeholder, summary: $0.summary, choices: $0.choices)
  }

  /// The settings, of which some take a list.
  static func settings(listing listed: [String], or other: String? = nil) -> [Option] {
    settings.map { option in
      guard listed.contains(option.name) else { return option }
      let summary =
        "a list with commas, from: " + option.choices.joined(separator: ", ") + (option.name == "screen" ? ", WxH" : "")
        + "; or all" + (other.map { "; or " + $0 } ?? "")
      return Option(name: option.name, placeholder: "LIST", summary: summary, choices: option.choices)
    }
  }

  static func format(_ formats: [String]) -> Option {
    let others = formats.dropFirst().joined(separator: ", ")
    return Option(
      name: "format", placeholder: "FORMAT", summary: "\(formats[0]) (default), \(others)", choices: formats)
  }
}
