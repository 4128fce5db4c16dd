import GridcallJSON
import GridcallText

/// What the browser tells of its pages by itself: their loads, their errors, and where they go.
struct PageEvents {
  private struct Event: Decodable {
    struct Entry: Decodable {
      let level: String
      let text: String
      let url: String?
    }

    struct Parameters: Decodable {
      let entry: Entry?
      let requestId: String?
      let type: String?
      let frameId: String?
      let reason: String?
      let disposition: String?
      let url: String?
    }

    let params: Parameters
  }

  /// The kinds of load that can change a layout. The others, such as a stream of events, need never end.
  private static let awaitedLoads: Set<String> = ["Document", "Script", "Stylesheet", "Font", "Image", "Fetch", "XHR"]

  /// The first error in the browser's console, such as a script that could not be loaded.
  private(set) var firstLoggedError: String?
  /// The loads that are under way.
  var loads: Set<String> = []
  /// Whether a load has begun since this was last cleared.
  var hasLoaded: Bool = false
  /// The windows whose calls have begun, and which must now stay where they are.
  var startedFrames: Set<String> = []

  /// Takes a message in, and throws if it ends the measuring.
  mutating func take(_ message: [UInt8], method: String?) throws {
    func parameters() throws -> Event.Parameters { try JSON.decode(Event.self, from: message).params }

    switch method {
    case "Inspector.targetCrashed": throw Problem("crashed the browser's tab")
    case "Network.requestWillBeSent":
      let request = try parameters()
      guard let id = request.requestId, Self.awaitedLoads.contains(request.type ?? "") else { return }
      loads.insert(id)
      hasLoaded = true
    case "Network.loadingFinished", "Network.loadingFailed": loads.remove(try parameters().requestId ?? "")
    case "Page.frameRequestedNavigation":
      let request = try parameters()
      guard startedFrames.contains(request.frameId ?? ""), request.disposition == "currentTab" else { return }
      let what = request.reason == "reload" ? "reloaded itself" : "went to \(Self.shortened(request.url ?? ""))"
      throw Problem("\(what) during the call, and so lost it")
    case "Log.entryAdded":
      guard firstLoggedError == nil, let entry = try parameters().entry, entry.level == "error",
        entry.url?.hasSuffix("/favicon.ico") != true
      else { return }
      firstLoggedError = Self.shortened(entry.text + (entry.url.map { " (\($0))" } ?? ""))
    default: break
    }
  }

  /// A page's words, safe to show and of a readable length.
  static func shortened(_ text: String) -> String { DisplayText(text).truncated(to: 400).description }
}
