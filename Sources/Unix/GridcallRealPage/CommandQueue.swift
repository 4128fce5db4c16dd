import GridcallCall
import GridcallJSON
import GridcallProcess
import GridcallText

/// Gives a browser commands one after another, without ever having to wait.
final class CommandQueue {
  /// One command of the DevTools protocol.
  struct BrowserCommand {
    let method: String
    /// Worked out when its turn has come, since they may depend on earlier answers.
    var parameters: () -> [String: JSON.Value] = { [:] }
    var session: () -> String? = { nil }
    var patience: Int = Patience.toStart
    /// What has gone wrong if it takes longer.
    var lateness: String = "got no answer from the browser"
    /// Asked when its turn has come.
    var isWanted: () -> Bool = { true }
    /// Whether it waits for the page's loads, and has nothing to do if there have been none.
    var followsLoads: Bool = false
    /// How often it may be given again because the page has gone on to another address meanwhile.
    var retries: Int = 0
    /// Is given the whole answer.
    var then: ([UInt8]) throws -> Void = { _ in }
  }

  /// What the page has thrown.
  struct Exception: Decodable {
    struct Thrown: Decodable {
      let description: String?
      let value: JSON.Value?
    }

    let text: String
    let exception: Thrown?

    /// Its message, and the first place in its stack.
    var words: String {
      if case .text(let text)? = exception?.value { return text }
      let lines = (exception?.description ?? text).split(separator: "\n").prefix(2)
      return lines.map { $0.drop { $0 == " " } }.joined(separator: " ")
    }
  }

  /// A load that takes longer than this, in milliseconds, is taken for one that is meant to stay open.
  private static let loadTime: Int = 3000
  /// A page that answers each load with another is left to it after so many.
  private static let mostLoadRounds: Int = 12

  var events: PageEvents = PageEvents()

  private let browser: Browser
  /// Since when the next command has waited for loads, and how many rounds of them there have been.
  private var loading: (since: Int?, rounds: Int) = (nil, 0)
  private var waiting: [BrowserCommand] = []
  private var running: (command: BrowserCommand, id: Int, since: Int)?

  init(_ browser: Browser) { self.browser = browser }

  var isIdle: Bool { running == nil && waiting.isEmpty }
  var descriptors: [Int32] { isIdle ? [] : browser.descriptors }

  /// The milliseconds until `work` has something to do, even if nothing comes.
  var idleTime: Int? {
    guard let running else { return loading.since.map { $0 + Self.loadTime - SteadyClock.now } }
    return browser.hasUnsent ? 1 : running.since + running.command.patience - SteadyClock.now
  }

  func add(_ command: BrowserCommand) { waiting.append(command) }

  /// Works through the commands until they are done, or the steady clock reads `deadline` and nothing more has come.
  func work(until deadline: Int) throws {
    while !isIdle {
      while running == nil, !waiting.isEmpty, !mustAwaitLoads() { try startNext() }
      guard !isIdle else { return }
      let message = try browser.message(within: min(deadline - SteadyClock.now, idleTime ?? 0))
      if let message { try take(message) }
      if let (command, _, since) = running, SteadyClock.now - since >= command.patience {
        throw Problem("\(command.lateness) in \(command.patience / 1000) s")
      }
      if message == nil, SteadyClock.now >= deadline { return }
    }
  }

  private func mustAwaitLoads() -> Bool {
    guard waiting[0].followsLoads, !events.loads.isEmpty else { return false }
    let since = loading.since ?? SteadyClock.now
    loading.since = since
    if SteadyClock.now - since >= Self.loadTime { events.loads = [] }
    return !events.loads.isEmpty
  }

  private func startNext() throws {
    let command = waiting.removeFirst()
    loading.since = nil
    if command.followsLoads {
      let isNeeded = events.hasLoaded && loading.rounds < Self.mostLoadRounds
      events.hasLoaded = false
      loading.rounds = isNeeded ? loading.rounds + 1 : 0
      guard isNeeded else { return }
      // What it lets the page do may load more.
      waiting.insert(command, at: 0)
    }
    guard command.isWanted() else { return }
    let id = try browser.send(command.method, command.parameters(), session: command.session())
    running = (command, id, SteadyClock.now)
  }

  private func take(_ message: [UInt8]) throws {
    guard let envelope = try? JSON.decode(Browser.Envelope.self, from: message) else { return }
    guard var command = running?.command, envelope.id == running?.id else {
      return try events.take(message, method: envelope.method)
    }
    running = nil
    guard let refusal = envelope.error?.message else { return try command.then(message) }

    guard refusal.contains("navigated") || refusal.contains("context") else {
      throw Problem(
        "was refused \(command.method) by the browser, which must be of version \(BrowserSearch.leastVersion) or later: "
          + refusal)
    }
    guard command.retries > 0 else { throw Problem("keeps reloading itself, or going on to other addresses") }
    command.retries -= 1
    waiting.insert(command, at: 0)
  }
}
