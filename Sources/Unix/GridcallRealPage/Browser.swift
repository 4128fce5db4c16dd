import GridcallCall
import GridcallJSON
import GridcallProcess
import GridcallText

/// Headless Chromium on its DevTools pipe, which carries JSON messages that each end in a zero byte.
final class Browser {
  /// The fields of a message that say what it is.
  struct Envelope: Decodable {
    struct Refusal: Decodable {
      let message: String
    }

    /// That of the command which it answers; nil for an event.
    let id: Int?
    let method: String?
    let error: Refusal?
  }

  private struct Message: Encodable {
    let id: Int
    let method: String
    let params: [String: JSON.Value]
    let sessionId: String?
  }

  private static let flags: [String] = [
    "--headless", "--remote-debugging-pipe", "--no-startup-window", "--disable-gpu", "--hide-scrollbars",
    "--mute-audio",
    // A page that is a file may then use modules, as it does from a server.
    "--allow-file-access-from-files", "--autoplay-policy=no-user-gesture-required",
    // A headless browser has no pointer at all. This gives it a mouse, and a device then has touch instead.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    // Both windows draw their frames.
    "--disable-renderer-backgrounding", "--disable-backgrounding-occluded-windows",
    "--disable-features=BackForwardCache,Translate,OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,"
      + "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    // Nothing but the page is to reach the network, or the user's keys.
    "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-extensions",
    "--disable-sync", "--disable-crash-reporter", "--password-store=basic", "--use-mock-keychain",
  ]

  private let path: String
  private let process: ChildProcess
  private var unsent: ArraySlice<UInt8> = []
  private var searched: Int = 0
  private var lastID: Int = 0
  private var hasStarted: Bool = false

  /// Starts the browser at a path, and waits until it answers.
  init(path: String) throws(Problem) {
    self.path = path
    do {
      // Chromium refuses to run as root with its sandbox.
      process = try ChildProcess { home in
        Self.copyTrustedCertificates(to: home)
        return [path, "--user-data-dir=\(home)/profile"] + Self.flags + (Environment.isRoot ? ["--no-sandbox"] : [])
      }
    } catch {
      throw Problem("\(path.quotedForMessage) could not start: \(error.reason)")
    }

    _ = try? send("Browser.getVersion", [:], session: nil)
    let deadline = SteadyClock.now + Patience.toStart
    while try message(within: deadline - SteadyClock.now) == nil {
      guard SteadyClock.now < deadline else { throw Problem("\(path.quotedForMessage) does not answer") }
    }
    hasStarted = true
  }

  var descriptors: [Int32] { process.descriptors }
  var hasUnsent: Bool { !unsent.isEmpty }

  /// Returns the id that the answer will carry.
  func send(_ method: String, _ params: [String: JSON.Value], session: String?) throws -> Int {
    lastID += 1
    unsent +=
      Array(
        try JSON.line(Message(id: lastID, method: method, params: params, sessionId: session)).utf8)
      + [0]
    process.send(&unsent)
    return lastID
  }

  /// The next message, if one comes within so many milliseconds.
  func message(within time: Int) throws(Problem) -> [UInt8]? {
    if let message = takeMessage() { return message }
    if !unsent.isEmpty { process.send(&unsent) }
    process.wait(milliseconds: time, wantsToSend: !unsent.isEmpty)
    process.receive()
    if let message = takeMessage() { return message }
    guard process.hasClosedOutput else { return nil }

    let status = process.end()
    process.receive()
    let lines = process.errorLines
    let words = (lines.last { $0.contains("FATAL") } ?? lines.last).map {
      ": \"\(DisplayText($0).truncated(to: 300))\""
    }
    throw Problem(
      "\(hasStarted ? "lost its browser: " : "")\(path.quotedForMessage) exited with status \(status)\(words ?? "")")
  }

  /// On Linux the certificates that the user trusts, such as mkcert's, are in a file in their home. Their keys are in
  /// another, which the browser does not get.
  private static func copyTrustedCertificates(to home: String) {
    let files = ["~/.pki", "~/.local/share/pki"].map { Paths.expandingHome($0 + "/nssdb/cert9.db") }
    guard let bytes = files.lazy.compactMap({ Files.contents(of: $0, limit: 64 << 20) }).first else { return }
    try? Files.makeFolder(home + "/.pki/nssdb")
    _ = try? Files.write(bytes, to: home + "/.pki/nssdb/cert9.db", replaces: false)
  }

  private func takeMessage() -> [UInt8]? {
    guard let end = process.output[searched...].firstIndex(of: 0) else {
      searched = process.output.count
      return nil
    }
    defer { process.output.removeFirst(end + 1) }
    searched = 0
    return Array(process.output[..<end])
  }
}
