import CallLayout
import CallSeating
import GridcallCall
import GridcallJSON
import GridcallProcess
import GridcallSimulation
import GridcallText

/// A team's real page in a browser.
///
/// It is `Sendable` only because the grid that calls it is. Only one thread at a time may use it.
package final class RealPage: AppPage, @unchecked Sendable {
  /// A moment, with the page that was turned to for a glance.
  private struct View: Hashable {
    let moment: Int
    let glance: Int?
    let turn: Int?
    /// Whether the page's pixels are looked at too.
    let looks: Bool
  }

  /// The tiles of the readings that are kept, so that playing a call again need not ask the page: about 16 MB.
  private static let memory: Int = 80_000

  package private(set) var failure: Problem?
  package var isBehind: Bool = false
  package var deadline: Int?

  private let name: String
  private let address: String
  private let browserPath: String?
  private let script: String?
  private var history: PageHistory
  private var readings: (recent: [View: PageReading], older: [View: PageReading], size: Int) = ([:], [:], 0)
  private var queue: CommandQueue?
  /// The page that is measured, and a copy of it in which the other pages are looked at.
  private var tabs: (main: Tab?, copy: Tab?) = (nil, nil)

  /// Takes a URL or a file's path. The browser starts when it is first asked something.
  package init(_ name: String, browser: String?, script: String?, isStandalone: Bool) throws(Problem) {
    history = PageHistory(isStandalone: isStandalone)
    self.script = script
    self.name = name
    browserPath = browser
    address = try Self.address(of: name)
  }

  package var workCount: Int { (tabs.main?.workCount ?? 0) + (tabs.copy?.workCount ?? 0) }
  package var descriptors: [Int32] { queue?.descriptors ?? [] }
  package var idleTime: Int? { queue?.idleTime }

  package func collect() -> Bool {
    _ = guarded { try queue?.work(until: 0) }
    return isBehind && queue?.isIdle != false
  }

  package func play(_ events: [WebEvent], of call: CallSnapshot, after earlier: Int?) -> (
    moment: Int, shown: ShownPage
  )? {
    guarded {
      let moment = try history.moment(of: events, in: call, after: earlier)
      return try shown(in: View(moment: moment, glance: nil, turn: nil, looks: false), of: call).map { (moment, $0) }
    }
  }

  package func look(at moment: Int, of call: CallSnapshot) -> ShownPage? {
    guarded { try shown(in: View(moment: moment, glance: nil, turn: nil, looks: true), of: call) }
  }

  package func glance(atPage page: Int, turn: Int, of call: CallSnapshot, at moment: Int) -> ShownPage? {
    guarded {
      guard let shown = try shown(in: View(moment: moment, glance: page, turn: turn, looks: true), of: call) else {
        return nil
      }
      guard shown.page == min(page, shown.pages) else {
        throw Problem(
          "has \(shown.pages) pages and does not turn them, so who is hidden cannot be known; "
            + "on {type: \"turned\", page: \(page - 1)}, show data-page=\"\(page)\"")
      }
      return shown
    }
  }

  /// The browser's own picture of a moment, as a PNG file's bytes.
  package func screenshot(of moment: Int) throws(Problem) -> [UInt8] {
    var picture: [UInt8] = []
    _ = guarded {
      let tab = try tab(isCopy: false)
      tab.go(to: moment, in: history)
      tab.capture { picture = $0 }
      try queue?.work(until: .max)
    }
    if let failure { throw failure }
    return picture
  }

  package func fail(_ cause: String) {
    if failure == nil {
      failure = Problem("the page \(name) \(cause)\(cause.contains("sent on to") ? "" : tabs.main?.detour ?? "")")
    }
    (queue, tabs) = (nil, (nil, nil))
  }

  /// Starting afresh also picks up a page that has been edited meanwhile.
  package func restart() {
    (queue, tabs) = (nil, (nil, nil))
    failure = nil
    isBehind = false
    readings = ([:], [:], 0)
  }

  private static func address(of name: String) throws(Problem) -> String {
    if ["http://", "https://", "file://"].contains(where: name.lowercased().hasPrefix) { return name }

    let whole = Paths.expandingHome(name)
    let path = Files.isPlainFile(whole) ? whole : String(whole.prefix { $0 != "?" && $0 != "#" })
    guard Files.isPlainFile(path) else {
      throw Problem("no file \(path.quotedForMessage); name a page's file, or an address that begins with http://")
    }
    let escaped = Paths.resolved(path).utf8.map { byte in
      let isPlain =
        byte < 0x80 && (Unicode.Scalar(byte).properties.isAlphabetic || "/.-_0123456789".utf8.contains(byte))
      return isPlain ? String(Unicode.Scalar(byte)) : "%" + String(256 + Int(byte), radix: 16).dropFirst()
    }
    return "file://" + escaped.joined() + whole.dropFirst(path.count)
  }

  private func shown(in view: View, of call: CallSnapshot) throws -> ShownPage? {
    let reading = isBehind ? nil : try reading(of: view, in: call)
    isBehind = reading == nil
    return try reading?.shown(of: call, in: history[view.moment].viewport, isLookedAt: view.looks)
  }

  /// Returns nil when it has not come by the deadline.
  private func reading(of view: View, in call: CallSnapshot) throws -> PageReading? {
    if let known = readings.recent[view] ?? readings.older[view] { return known }
    guard queue?.isIdle != false else { return nil }

    let tab = try tab(isCopy: view.glance != nil)
    let keep: (PageReading) -> Void = { [unowned self] reading in
      if readings.size > Self.memory / 2 { readings = ([:], readings.recent, 0) }
      readings.recent[view] = reading
      readings.size += 1 + reading.tiles.count
    }
    tab.go(to: view.moment, in: history)
    if let page = view.glance { tab.glance(atPage: page) }
    tab.read(subjects: view.looks ? try JSON.line(call.subjects.mapValues(JSON.Rect.init)) : nil, then: keep)
    try queue?.work(until: deadline ?? .max)
    return readings.recent[view]
  }

  private func tab(isCopy: Bool) throws(Problem) -> Tab {
    if let tab = isCopy ? tabs.copy : tabs.main { return tab }

    let started: CommandQueue
    if let queue { started = queue } else { started = CommandQueue(try BrowserSearch.start(browserPath)) }
    let tab = Tab(address: address, script: script, queue: started)
    queue = started
    if isCopy { tabs.copy = tab } else { tabs.main = tab }
    return tab
  }
}
