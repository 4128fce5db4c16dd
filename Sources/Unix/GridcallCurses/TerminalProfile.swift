import CGridcallNcurses
import CGridcallSystem
import GridcallCanvas
import GridcallPixels
import GridcallProcess
import GridcallText

/// What the terminal and the locale can show, found out before the screen is touched.
package struct TerminalProfile {
  /// How many colours there are to draw with.
  package enum Depth: Sendable {
    case none, eight, palette, direct
  }

  /// The size assumed for a terminal that reports none, as serial lines and some containers do.
  private static let fallbackSize: (columns: Int, rows: Int) = (80, 24)

  /// How many colours there are to draw with.
  package let depth: Depth
  /// Whether only ASCII may be sent.
  package let isASCII: Bool

  /// What the user should know about how the terminal is treated.
  package let notice: String?

  /// How pictures may be drawn.
  let pixels: PixelChoice

  /// The terminfo entry to use.
  let name: String

  /// Examines the process's terminal, and sets the locale that ncurses will encode by.
  package init(forcesASCII: Bool, pixels: PixelChoice) throws(Problem) {
    // On /dev/null the event loop would spin.
    for (descriptor, stream) in [(sys_input, "input"), (sys_output, "output")] where !sys_is_terminal(Int32(descriptor))
    {
      throw Problem(
        "the live view needs a terminal, and standard \(stream) is not one; "
          + "without a terminal, use \"gridcall render\" or \"gridcall layout\"")
    }

    let asked = Environment.variable("TERM") ?? ""
    let wayOn = "try TERM=xterm-256color, or use \"gridcall render\""
    guard !asked.isEmpty else { throw Problem("TERM is not set; \(wayOn)") }
    guard let term = ([asked] + Self.fallbacks(for: asked)).first(where: Self.load) else {
      throw Problem("TERM is \(asked.quotedForMessage), and this system knows neither that nor xterm; \(wayOn)")
    }
    notice = term == asked ? nil : "this system does not know TERM \(asked.quotedForMessage); drawing for \(term)"
    // ncurses accepts `dumb`, and then draws nothing of use.
    guard Self.capability("cup") != nil else {
      throw Problem("TERM is \(term.quotedForMessage), which cannot move the cursor; \(wayOn)")
    }

    isASCII = !Self.selectUTF8(term: term) || forcesASCII
    (name, depth) = Self.chooseColors(term: term)

    // tmux and screen do not keep images with their panes, and the Linux console would print the questions.
    let isUnfit = ["tmux", "screen", "linux"].contains { term.hasPrefix($0) } || Environment.variable("TMUX") != nil
    self.pixels = pixels == .auto && (isUnfit || isASCII || depth == .none) ? .off : pixels
  }

  /// Whether the environment says that the terminal has true colour.
  package static var claimsTrueColor: Bool { ["truecolor", "24bit"].contains(Environment.variable("COLORTERM")) }

  /// The terminal's size now.
  package static var size: (columns: Int, rows: Int) {
    var (columns, rows): (Int32, Int32) = (0, 0)
    guard sys_terminal_size(&columns, &rows) else { return fallbackSize }
    return (min(Int(columns), Canvas.longestSide), min(Int(rows), Canvas.longestSide))
  }

  /// The size of a cell now, if the terminal reports its pixels.
  static var cellPixels: CellPixels? {
    var (width, height): (Int32, Int32) = (0, 0)
    return sys_cell_size(&width, &height) ? CellPixels(width: Int(width), height: Int(height)) : nil
  }

  /// Takes keys from the terminal itself, when standard input has been used up.
  package static func reopenKeyboard() { sys_reopen_keyboard() }

  /// What gives the terminal back after a crash, which would otherwise leave it raw and without a cursor.
  var reset: String {
    let clearing = pixels == .off ? "" : (pixels == .sixel ? PixelProtocol.sixel : .kitty).clearing
    return clearing + (Self.capability("kmous") == nil ? "" : "\u{1B}[?1006;1000l") + Self.extraModes(on: false)
      + ["sgr0", "cnorm", "rmkx", "rmcup"].compactMap(Self.capability).joined()
  }

  /// A string from the terminfo entry last loaded, without its padding.
  static func capability(_ name: String) -> String? {
    guard let value = curses_entry_string(name) else { return nil }
    return String(cString: value).split(separator: "$").enumerated()
      .map { $0 > 0 && $1.first == "<" ? $1.drop { $0 != ">" }.dropFirst() : $1 }.joined()
  }

  /// The entries to try for a terminal that the system does not know, as is usual over SSH. Every emulator of today
  /// speaks xterm's language, and these are known to have its 256 colours.
  private static func fallbacks(for term: String) -> [String] {
    guard !term.hasPrefix("dumb") else { return ["dumb"] }
    let hints = ["256", "direct", "kitty", "ghostty", "wezterm", "foot", "alacritty", "contour", "rio"]
    let isColourful = claimsTrueColor || hints.contains { term.contains($0) }
    return (isColourful ? ["xterm-256color"] : []) + ["xterm", "vt100"]
  }

  /// What turns on or off the modes that ncurses does not: bracketed paste, drags, and clicks past column 223.
  static func extraModes(on: Bool) -> String {
    (["2004"] + (capability("kmous") == nil ? [] : ["1002", "1006"])).map { "\u{1B}[?\($0)\(on ? "h" : "l")" }.joined()
  }

  private static func load(_ term: String) -> Bool { curses_load_entry(term, Int32(sys_output)) }

  private static func chooseColors(term: String) -> (name: String, depth: Depth) {
    let count = curses_entry_color_count()
    guard count >= 8, Environment.variable("NO_COLOR") == nil else { return (term, .none) }
    guard count >= 256 else { return (term, .eight) }
    guard count < 1 << 24 else { return (term, .direct) }

    // ncurses ignores COLORTERM. True colour takes another entry, which Debian keeps in ncurses-term.
    guard claimsTrueColor else { return (term, .palette) }
    let direct: String = term.prefix { $0 != "-" } + "-direct"
    return load(direct) ? (direct, .direct) : (term, .palette)
  }

  /// In containers LANG is mostly unset or names a locale that is not installed, and borders would come out blank.
  /// So UTF-8 is assumed, unless the user has asked for something else or the terminal is a VT.
  private static func selectUTF8(term: String) -> Bool {
    let asked: String? = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap(Environment.variable).first
    if let encoding = sys_select_locale(""), asked != nil { return String(cString: encoding) == "UTF-8" }

    let codeset = asked?.lowercased().split(separator: ".").dropFirst().first
    guard codeset?.hasPrefix("utf") ?? !term.hasPrefix("vt") else { return false }
    return ["C.UTF-8", "en_US.UTF-8"].contains { (name: String) in sys_select_locale(name) != nil }
  }
}
