import Foundation

/// Something that went wrong in the rig, or that never came to pass.
package struct RigFailure: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// Where things are.
package enum Project {
  /// Whether the tests on generated calls are to try more of them, as under `LONG=1 make test`.
  package static let runsLongTests = ProcessInfo.processInfo.environment["LONG"] != nil

  /// The seeds for a slow test on generated calls: all of them in a long run, and otherwise the first quarter.
  package static func seeds(_ count: Int) -> ClosedRange<Int> { 1...(runsLongTests ? count : (count + 3) / 4) }

  package static let root = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

  /// The program that was built beside the running tests or benchmarks.
  package static let binary: String = {
    #if os(Linux)
      URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path + "/gridcall"
    #else
      let bundle = Bundle(for: Scratch.self).bundleURL
      return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).path + "/gridcall"
    #endif
  }()

  /// A number from the environment, by which a test is made longer.
  package static func setting(_ name: String) -> Int? { ProcessInfo.processInfo.environment[name].flatMap { Int($0) } }

  /// A fixed environment, so that the user's own settings cannot change a result.
  package static func environment(_ changes: [String: String?]) -> [String: String] {
    let path =
      (binary as NSString).deletingLastPathComponent + ":" + (ProcessInfo.processInfo.environment["PATH"] ?? "")
    let base: [String: String?] = [
      "PATH": path, "LANG": "C.UTF-8", "TERM": "xterm-256color", "SWIFT_BACKTRACE": "enable=no",
    ]
    return base.merging(changes) { _, new in new }.compactMapValues { $0 }
  }
}

/// A reading of a steady clock, in seconds.
package func seconds() -> Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

/// Polls until something is true. The limit is generous, since it only ever ends a failure.
package func eventually(_ what: @autoclosure () -> String, within limit: Double = 20, _ holds: () throws -> Bool) throws
{
  let deadline = seconds() + limit
  while try !holds() {
    guard seconds() < deadline else { throw RigFailure("timed out waiting for \(what())") }
    usleep(10_000)
  }
}

/// Starts a program in a session of its own, with the three paths as its standard streams.
///
/// Foundation's `Process` would hand down blocked signals, SIGWINCH and SIGTERM among them.
func spawn(_ arguments: [String], environment: [String: String?], streams: [String]) throws -> pid_t {
  #if os(Linux)
    var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    let setsid: Int32 = 0x80
  #else
    var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
    let setsid: Int32 = 0x400
  #endif
  posix_spawn_file_actions_init(&actions)
  posix_spawnattr_init(&attributes)
  defer {
    posix_spawn_file_actions_destroy(&actions)
    posix_spawnattr_destroy(&attributes)
  }
  for (descriptor, path) in streams.enumerated() {
    posix_spawn_file_actions_addopen(&actions, Int32(descriptor), path, O_RDWR | O_CREAT, 0o600)
  }

  var (none, all) = (sigset_t(), sigset_t())
  sigfillset(&all)
  posix_spawnattr_setsigmask(&attributes, &none)
  posix_spawnattr_setsigdefault(&attributes, &all)
  posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | setsid))

  let argv = arguments.map { strdup($0) }
  let envp = Project.environment(environment).map { strdup("\($0)=\($1)") }
  defer { for text in argv + envp { free(text) } }
  var id: pid_t = 0
  let code = posix_spawnp(&id, arguments[0], &actions, &attributes, argv + [nil], envp + [nil])
  guard code == 0 else { throw RigFailure("cannot start \(arguments[0]): \(String(cString: strerror(code)))") }
  return id
}

/// A wait status as a shell reports it.
func shellStatus(_ raw: Int32) -> Int32 { raw & 0x7F == 0 ? raw >> 8 & 0xFF : 128 + raw & 0x7F }
