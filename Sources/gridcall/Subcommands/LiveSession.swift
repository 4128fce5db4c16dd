import CallCanvas
import CallLive
import CallScript
import CallTerminal
import CallText
import Glibc

/// Joins the pure live view to the terminal and the file system.
final class LiveSession: TerminalApp {
  private(set) var isFinished: Bool = false

  private var call: LiveCall
  private var recorder: Recorder?
  private let profile: TerminalProfile
  private var clock: Int = 0

  init(_ call: LiveCall, invocation: Invocation) throws(Problem) {
    // A scenario that came down a pipe has used standard input up, so keys must come from the terminal itself.
    if invocation.operands.first == "-" || invocation.value(of: .scenario) == "-" { Self.reopenKeyboard() }
    profile = try TerminalProfile(forcesASCII: invocation.has(.ascii))

    self.call = call
    if let path = invocation.value(of: .record) {
      recorder = try Recorder(path: path, replaces: invocation.has(.force), timeline: call.timeline)
      self.call.isRecording = true
    }
  }

  func run() throws(Problem) -> ExitStatus {
    let ending: Int32? = try EventLoop.run(self, profile: profile)
    do {
      try recorder?.save(call.timeline)
    } catch {
      guard ending != nil else { throw error }
      Console.complain(["gridcall: \(error.message)"])
    }

    // Dying by the signal tells a shell or a script what happened.
    if let ending {
      signal(ending, SIG_DFL)
      raise(ending)
    }
    return .fine
  }

  var idleTime: Int? { [call.idleTime, recorder?.idleTime(for: call.timeline, at: clock)].compactMap { $0 }.min() }

  var descriptors: [Int32] { [] }

  func update(at clock: Int) -> Bool {
    let isCallDue: Bool = call.idleTime.map { self.clock + $0 <= clock } ?? false
    self.clock = clock
    call.tick(at: clock)
    do {
      try recorder?.saveIfDue(call.timeline, at: clock)
    } catch {
      call.notice = Notice(error.message, isError: true)
      return true
    }
    return isCallDue
  }

  func resize(columns: Int, rows: Int) { call.resize(columns: columns, rows: rows) }

  func handle(_ key: Key) {
    call.handle(key)
    while let request = call.requests.popLast() {
      switch request {
      case .quit: isFinished = true
      case .save(let path, let replaces): call.notice = save(to: path, replaces: replaces)
      }
    }
  }

  func draw() -> Canvas { call.draw() }

  private func save(to path: String, replaces: Bool) -> Notice {
    do {
      if try Recorder.write(call.timeline, to: Paths.expandingHome(path), replaces: replaces) {
        return Notice("saved \(path)")
      }
      return Notice("\(path) exists already; to replace it, write save! \(path)", isError: true)
    } catch {
      return Notice(error.message, isError: true)
    }
  }

  private static func reopenKeyboard() {
    let terminal: Int32 = open("/dev/tty", O_RDWR)
    guard terminal > STDIN_FILENO else { return }
    dup2(terminal, STDIN_FILENO)
    close(terminal)
  }
}
