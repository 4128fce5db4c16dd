import Foundation
import GridcallRig
import Testing

/// Runs each page of the manual from top to bottom, in a folder of its own.
///
/// A block marked `title="NAME"` is saved as that file. In a `console` block, each `$ ` line must print what follows
/// it. In a `sh` block, each `gridcall` line must succeed or open the live view. With RECORD set, output that differs
/// is written into the page, and the test still fails.
struct DocsTests {
  static let pages =
    ["README.md"]
    + ((try? FileManager.default.contentsOfDirectory(atPath: Project.root + "/docs")) ?? [])
    .filter { $0.hasSuffix(".md") }.sorted().map { "docs/\($0)" }

  func text(of page: String) throws -> String { try String(contentsOfFile: "\(Project.root)/\(page)", encoding: .utf8) }

  @Test(arguments: pages) func examplesDoWhatTheyShow(page: String) throws {
    let scratch = try Scratch()
    var parts = try text(of: page).components(separatedBy: "```")
    for index in stride(from: 1, to: parts.count, by: 2) {
      let lines = parts[index].components(separatedBy: "\n").dropLast()
      let (label, body) = (lines.first ?? "", lines.dropFirst())
      if let name = label.firstMatch(of: /title="(.*)"/)?.1 {
        try scratch.write(String(name), body.map { $0 + "\n" }.joined())
      } else if label == "sh" {
        for command in body where command.hasPrefix("gridcall") { try start(command, in: scratch) }
      } else if label == "console" {
        let actual = try transcript(of: body.filter { $0.hasPrefix("$ ") }, in: scratch)
        #expect(actual == parts[index], "\(page) should show:\n\(actual)")
        parts[index] = actual
      }
    }
    if ProcessInfo.processInfo.environment["RECORD"] != nil {
      try parts.joined(separator: "```").write(toFile: "\(Project.root)/\(page)", atomically: true, encoding: .utf8)
    }
  }

  @Test(arguments: pages) func linksLeadSomewhere(page: String) throws {
    let folder = ("\(Project.root)/\(page)" as NSString).deletingLastPathComponent
    let targets = try text(of: page).matches(of: /\]\(([^)#]+)/).map(\.1)
    #expect(targets.filter { !FileManager.default.fileExists(atPath: "\(folder)/\($0)") } == [])
    for link in try text(of: page).matches(of: /\]\(([^)#]*)#([^)]+)\)/) {
      let linked =
        link.1.isEmpty ? try text(of: page) : try String(contentsOfFile: "\(folder)/\(link.1)", encoding: .utf8)
      let anchors = linked.split(separator: "\n").filter { $0.hasPrefix("#") }.map { heading in
        heading.drop { $0 != " " }.dropFirst().lowercased().replacing(" ", with: "-").replacing(/[^\w-]/, with: "")
      }
      #expect(anchors.contains(String(link.2)), "\(link.0)")
    }
    #expect(try page == "README.md" || text(of: "README.md").contains("(\(page))"))
  }

  func transcript(of commands: [String], in scratch: Scratch) throws -> String {
    var status: Int32 = 0
    return try commands.reduce("console\n") { text, command in
      let outcome = try scratch.run("exec 2>&1; (exit \(status)); \(command.dropFirst(2))")
      status = outcome.status
      return text + command + "\n" + outcome.output
    }
  }

  func start(_ command: String, in scratch: Scratch) throws {
    if command.contains("~/Pictures") {
      try scratch.run("mkdir -p Pictures")
      try scratch.makeMedia("Pictures/one.jpg", source: "testsrc")
    }
    let pty = try Pty(["sh", "-c", "cd \(scratch.path) && \(command)"], environment: ["HOME": scratch.path])
    try eventually("\(command) to start", within: 300) {
      pty.read(waiting: 0)
      return pty.exitStatus != nil || pty.text.contains("quit")
    }
    try pty.send("q")
    #expect(try pty.waitForExit() == 0, "\(command): \(pty.text.suffix(300))")
  }
}
