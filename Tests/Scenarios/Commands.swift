import Foundation
import GridcallRig
import Testing

#if canImport(FoundationXML)
  import FoundationXML
#endif

package func run(_ command: String, input: String = "") throws -> Outcome { try Scratch().run(command, input: input) }

package func json(_ text: String) throws -> [String: Any] {
  try #require(try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
}

package func objects(_ key: String, in text: String) throws -> [[String: Any]] {
  try #require(try json(text)[key] as? [[String: Any]])
}

package func isWellFormedXML(_ text: String) -> Bool { XMLParser(data: Data(text.utf8)).parse() }

/// The rows of a screen above its two bars.
package func stage(of screen: String) -> [String] { Array(screen.components(separatedBy: "\n").dropLast(3)) }

extension Tmux {
  /// Waits until the tiles are those that `render` draws with the given options.
  package func waitForStage(_ options: String) throws {
    let wanted = stage(of: try scratch.run("gridcall render \(options)").output)
    try #require(!wanted.isEmpty)
    try wait { stage(of: $0) == wanted }
  }
}

extension Pty {
  package static func started(_ options: [String] = [], environment: [String: String?] = [:]) throws -> Pty {
    let pty = try Pty([Project.binary] + options, environment: environment)
    try pty.wait(for: "quit")
    return pty
  }
}
