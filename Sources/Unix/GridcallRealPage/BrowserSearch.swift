import GridcallProcess
import GridcallText

/// Finds a browser that starts.
enum BrowserSearch {
  /// The first version that can be given a safe area.
  static let leastVersion: Int = 136

  private static let names: [String] = [
    "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge",
  ]
  /// A Mac keeps its browsers in these, and not in PATH.
  private static let applications: [String] = ["/Applications", "~/Applications"].flatMap { folder in
    ["Google Chrome", "Chromium", "Microsoft Edge"].map { "\(folder)/\($0).app" }
  }

  /// Starts the browser at a path, or else the first of the usual ones that starts.
  static func start(_ named: String?) throws(Problem) -> Browser {
    let installed = names.filter(Files.hasProgram) + applications.map(program).filter(Files.isPlainFile)
    var failures: [String] = []
    for path in named.map({ [program(at: $0)] }) ?? installed {
      do {
        return try Browser(path: path)
      } catch {
        failures.append(error.message)
      }
    }
    guard failures.isEmpty else { throw Problem("needs a browser, and " + failures.joined(separator: "; and ")) }
    throw Problem(
      "needs Chromium or Chrome \(leastVersion) or later, and none is in PATH or /Applications; install one, or name it "
        + "with --browser")
  }

  /// The program itself, where the path is that of a Mac's application.
  private static func program(at path: String) -> String {
    let whole = Paths.expandingHome(path.hasSuffix("/") ? String(path.dropLast()) : path)
    return whole.hasSuffix(".app") ? "\(whole)/Contents/MacOS/\(Paths.name(of: whole).dropLast(4))" : whole
  }
}
