/// The real program, with a model of a terminal that decodes its images.
package final class Viewing {
  /// What a terminal that has sixel answers.
  package static let sixelReply = "\u{1B}[?1;0;256S\u{1B}[?63;1;4;6c"

  package let pty: Pty
  package var terminal: PixelTerminal
  private let scratch: Scratch

  /// Plays a scenario, paused, so that nobody blinks.
  package init(
    _ scenario: String, _ options: String, cell: (width: Int, height: Int) = (4, 8), in scratch: Scratch? = nil,
    environment: [String: String?] = [:]
  ) throws {
    self.scratch = try scratch ?? Scratch()
    let path = try self.scratch.write("call.call", scenario + "\nwait 10s")
    let arguments = [Project.binary, "play", path, "--at", "0s"] + options.split(separator: " ").map(String.init)
    pty = try Pty(arguments, cell: cell, environment: environment.merging(["TMUX": nil]) { own, _ in own })
    terminal = PixelTerminal(columns: 80, rows: 24, cell: cell)
    try pty.wait(for: "quit")
  }

  /// Reads until the program has nothing more to say, and returns what it said.
  @discardableResult package func look() throws -> String {
    var quietCount = 0
    try eventually("the program to rest") {
      let wasAtWork = pty.process.isAtWork
      let count = pty.output.count
      pty.settle(quiet: 0.02)
      quietCount = wasAtWork || pty.output.count > count ? 0 : quietCount + 1
      return quietCount >= 3
    }
    defer { pty.output = [] }
    try terminal.take(pty.output)
    return pty.text
  }

  @discardableResult package func press(_ keys: String) throws -> String {
    try pty.send(keys)
    return try look()
  }

  package func resize(columns: Int, rows: Int) throws {
    pty.resize(columns: columns, rows: rows)
    terminal = terminal.resized(columns: columns, rows: rows)
    try look()
  }
}

/// Whether two colours differ by no more than a limit in any channel.
package func isNear(_ first: Int, _ second: Int, within limit: Int = 2) -> Bool {
  first >= 0 && [0, 8, 16].allSatisfy { abs((first >> $0 & 255) - (second >> $0 & 255)) <= limit }
}
