import Foundation
import GridcallRig
import Testing

/// What a release read and wrote, every later one must too.
///
/// A wrong result may be corrected. These have been since 1.2.0, and the suite in brackets holds each to the right one:
/// - The plain view stretches the true layout, and no longer lays out pages of its own (`StretchTests`).
/// - Saving a design writes the file as it is on disk plus the user's edits, and nothing else (`SavingTests`).
/// - Turning the pages shows everyone, and seats return after a pin or a share (`LawTests`).
/// - `explore` generates every command that can change the screen, so a seed gives other calls (`GeneratedCallTests`).
/// - `standard` keeps your own share off the stage, a share large beside a pin, and its controls in a low window. Its
///   self view never lies across a picture's edge (`StandardTests`), and it hears a voice through noise (`NoiseTests`).
/// - In `<call-grid>`, streams follow the seating and not raw events, and a swipe turns the page (`ElementTests`).
/// - `--app` judges what is painted, at rest and on the device that was named (`PaintedPageTests`).
/// - On a page, a tile's `picture` is what is seen of its video (`PaintedPageTests`).
/// - A floating self view that is alone in the call no longer makes `smallest` 0 (`PaintedPageTests`).
/// - `import` takes one address for one person and a restart for a new call (`RenameAndRestartTests`), and gives a turn
///   without a name to nobody (`DocumentTests`). Its summary does not count a visit of no length.
/// - `:save!` and `--record` refuse to write the call over a design that is open (`DesigningTests`).
struct ReleaseTests {
  static let folder = Project.root + "/Tests/ProgramTests/Fixtures"

  /// Each line is the name of an output, and the arguments that gave it in that release.
  static let commands: [(release: String, line: String)] = ["1.1", "1.2"].flatMap { release in
    ((try? String(contentsOfFile: "\(folder)/\(release)/commands.txt", encoding: .utf8)) ?? "missing file")
      .split(separator: "\n").map { (release, String($0)) }
  }

  /// The wrong results in the fixtures, each with the right one. `covered` was measured on the uncropped picture.
  static let corrections = [
    "9.7% of a's picture": "9.8% of a's picture", #""got" : "9.74%""#: #""got" : "9.76%""#,
    #""covered" : 0.08635670731707334"#: #""covered" : 0.08641975308641969"#,
  ]

  /// The outputs that were wrong as a whole, of which `corrected` has the right ones. The page of 1.2 has no viewport tag,
  /// and was measured on iphone-15 as a desktop browser would show it.
  static let replaced = ["1.2/page.json"]

  /// Later releases may add fields, so only those of the fixture are compared.
  func holds(_ new: Any?, _ old: Any) -> Bool {
    switch (new, old) {
    case (let new as [String: Any], let old as [String: Any]): old.allSatisfy { holds(new[$0], $1) }
    case (let new as [Any], let old as [Any]): new.count == old.count && zip(new, old).allSatisfy(holds)
    case (let new as NSNumber, let old as NSNumber): abs(new.doubleValue - old.doubleValue) < 1e-6
    case (is NSNull, is NSNull): true
    default: new as? String != nil && new as? String == old as? String
    }
  }

  @Test func versionOneStillOpensAndIsStillProduced() throws {
    for (name, command) in [("layout", "layout --scenario"), ("check", "check"), ("compare", "compare --scenario")] {
      let output = try run("cd '\(Self.folder)' && gridcall \(command) version-1.call --format json").output
      let saved = try String(contentsOfFile: "\(Self.folder)/version-1-\(name).json", encoding: .utf8)
      #expect(try holds(json(output), json(saved)), "\(name)")
    }
  }

  @Test(arguments: commands) func whatALaterReleaseAddedStillWorks(release: String, line: String) throws {
    let name = line.prefix { $0 != " " }
    let output = try run("cd '\(Self.folder)/\(release)' && gridcall\(line.dropFirst(name.count))").output
    let source = Self.replaced.contains("\(release)/\(name)") ? "corrected" : "output"
    let released = try String(contentsOfFile: "\(Self.folder)/\(release)/\(source)/\(name)", encoding: .utf8)
    let saved = Self.corrections.reduce(released) { $0.replacing($1.key, with: $1.value) }
    #expect(try name.hasSuffix(".json") ? holds(json(output), json(saved)) : output == saved)
  }
}
