import GridcallChecking
import GridcallProcess
import GridcallRealPage
import GridcallText

/// Saves the browser's own picture of each moment at which a real page broke a rule.
struct Screenshots {
  static let option: Option = Option(
    name: "screenshots", placeholder: "PATH", summary: "a folder for the browser's picture of each failure, with --app")

  /// The files that have been written.
  private(set) var paths: [String] = []
  private let folder: String

  /// Nil unless they were asked for.
  init?(_ invocation: Invocation) throws(Problem) {
    guard let folder = invocation.value(of: Self.option) else { return nil }
    guard invocation.has(.app) else { throw Problem("--screenshots needs a page; add --app") }
    self.folder = Paths.expandingHome(folder)
  }

  /// A picture is named for the scenario, the screen and the time, as in `standup-phone-4.5s.png`.
  mutating func save(_ check: Check, of file: String, page: RealPage?) throws(Problem) {
    var moments: Set<Int> = []
    for result in check.results {
      guard let page, let breach = result.verdict.breach, let moment = result.event?.pageMoment,
        moments.insert(moment).inserted
      else { continue }
      let words = [String(Paths.name(of: file).prefix { $0 != "." }), breach.screen, breach.time.durationText]
      let name = String(
        words.joined(separator: "-").map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" }.drop { $0 == "-" })
      let stem = folder + (folder.hasSuffix("/") ? "" : "/") + name
      let earlier = paths.count { $0 == stem + ".png" || $0.hasPrefix(stem + "-") }
      let path = stem + (earlier > 0 ? "-\(earlier + 1)" : "") + ".png"

      try Files.makeFolder(folder)
      _ = try Files.write(try page.screenshot(of: moment), to: path, replaces: true)
      paths.append(path)
    }
  }
}
