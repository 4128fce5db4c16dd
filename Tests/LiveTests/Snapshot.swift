import Foundation
import Testing

/// Compares with a file in Snapshots. With RECORD set it writes the file instead, and fails, so that it gets read.
func expectSnapshot(_ text: String, named name: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
  let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("Snapshots/\(name).txt")
  let saved = try? String(contentsOf: file, encoding: .utf8)
  guard saved != text + "\n" else { return }

  if ProcessInfo.processInfo.environment["RECORD"] != nil {
    try (text + "\n").write(to: file, atomically: true, encoding: .utf8)
  }
  Issue.record("\(name) is now:\n\(text)", sourceLocation: sourceLocation)
}
