import CGridcallSystem
import GridcallText

/// What the process was started with, and how it ends.
package enum Environment {
  /// The words of the command line, the program's own name first.
  package static func arguments() throws(Problem) -> [String] {
    var words: [String] = []
    while let word = sys_argument(Int32(words.count)) { words.append(try String(name: word)) }
    return words
  }

  /// Whether the process runs as the superuser.
  package static var isRoot: Bool { sys_is_root() }

  /// A variable that is set and not empty.
  package static func variable(_ name: String) -> String? {
    sys_variable(name).map(String.init(cString:)).flatMap { $0.isEmpty ? nil : $0 }
  }

  /// Runs the program, and exits with the status that it returns.
  package static func run(_ program: () -> Int32) -> Never {
    sys_prepare_process()
    sys_exit(program())
  }

  /// Whether a signal is the user's own Ctrl-C.
  package static func isInterrupt(_ signal: Int32) -> Bool { signal == sys_interrupt }

  /// Ends the process by a signal, which tells a shell or a script what happened.
  package static func die(by signal: Int32) { sys_die_by(signal) }
}

/// The clock for timeouts and animation, which no change of the date disturbs.
package enum SteadyClock {
  /// The reading in milliseconds, from an arbitrary start.
  package static var now: Int { Int(sys_milliseconds()) }
}

/// A call to the system that failed.
package struct SystemFailure: Error {
  let code: Int32

  /// Takes the negated number that the call returned.
  init(_ result: some BinaryInteger) { code = -Int32(clamping: result) }

  /// Whether the file or the program does not exist.
  package var isMissing: Bool { code == sys_no_such_file }

  /// The system's words, fit to follow a colon.
  package var reason: String {
    let text = String(cString: sys_error_text(code))
    return text.prefix(1).lowercased() + text.dropFirst()
  }
}

extension String {
  /// Reads a name that the system gives. One that is not UTF-8 is refused, since it could not be given back.
  init(name bytes: UnsafePointer<CChar>) throws(Problem) {
    guard let name = String(validatingCString: bytes) else {
      throw Problem("\(String(cString: bytes).quotedForMessage) is not UTF-8; if it names a file, rename that")
    }
    self = name
  }
}
