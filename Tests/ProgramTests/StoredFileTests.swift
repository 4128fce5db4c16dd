import Foundation
import GridcallRig
import GridcallScenarios
import GridcallScript
import Testing

/// Every file that was stored with a release opens whole. The files in `Fixtures` are never edited.
struct StoredFileTests {
  static let folder = Project.root + "/Tests/ProgramTests/Fixtures"
  static let scenarios = ((try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []).filter {
    $0.hasSuffix(".call")
  }.sorted()

  func gridcall(_ arguments: String) throws -> Outcome { try run("cd '\(Self.folder)' && gridcall \(arguments)") }

  @Test(arguments: scenarios) func eachLineOfAScenarioIsReadAndPlayed(name: String) throws {
    let text = try String(contentsOfFile: "\(Self.folder)/\(name)", encoding: .utf8)
    let firstWords = text.split(separator: "\n").compactMap { $0.split(separator: " ").first }
    let stepCount = firstWords.count { !$0.hasPrefix("#") && !["gridcall", "wait", "at"].contains($0) }
    let file = ScenarioFile(name: name, text: text)
    #expect(!file.hasFaults)
    #expect(file.written.steps.count == stepCount)

    let outcome = try gridcall("trace \(name)")
    #expect(outcome.status == 0, "\(outcome.errors)")
  }

  @Test(arguments: ["1.1", "1.2"]) func aDesignStillSaysWhatItDid(release: String) throws {
    let stored = try json(try String(contentsOfFile: "\(Self.folder)/\(release)/design.json", encoding: .utf8))
    let exported = try json(try gridcall("export \(release)/design.call --format json").output)
    #expect(NSDictionary(dictionary: exported) == NSDictionary(dictionary: stored))
    #expect(try gridcall("trace \(release)/call.call --design \(release)/design.call").status == 0)
  }

  @Test func aFindStillFails() throws {
    #expect(try gridcall("check 1.3/find.call").output.contains("wanted tiles <= 7, got 8"))
  }

  @Test(arguments: [
    (
      "1.1/report.csv 1.1/talk.vtt --offset 10s --you Ana",
      "join you name=\"Ana Lima\";at 0:05;join ben name=\"Ben Okafor\";at 0:14.5;speak you;at 0:18.2;speak ben;at 0:19;quiet you;at 0:22;quiet ben;at 12:10;leave ben;at 30:00"
    ),
    ("1.1/talk.srt", "join p1 name=\"Person 1\";at 0:04.5;speak p1;at 0:09;quiet p1"),
    ("1.1/turns.rttm --call two", "join b name=\"B\";at 0:01.5;speak b;at 0:03.5;quiet b"),
    ("1.1/teams.csv", "join ana name=\"Ana Lima\";at 10:59;leave ana"),
    ("1.1/vonage.jsonl", "join ana name=\"Ana\";at 0:09.5;leave ana"),
    ("1.1/livekit.jsonl", "join ana name=\"ana\" shape=9:16;camera ana off;at 0:02;camera ana on"),
    (
      "1.2/report.csv --map name=Nimi,join=Liittyi,leave=Poistui,skip=Odotushuoneessa=Kyllä",
      "join aino name=\"Aino Virtanen\";at 2:00;join eero name=\"Eero Korhonen\";at 25:00;leave eero;at 30:00;leave aino"
    ),
    (
      "1.2/captions.txt --encoding windows-1251",
      "join иван name=\"Иван Петров\";join анна name=\"Анна Орлова\";speak иван;at 0:02;quiet иван;at 0:04;speak анна;at 0:06;quiet анна"
    ),
  ]) func aRecordGivesItsWholeCall(arguments: String, call: String) throws {
    let lines = try gridcall("import \(arguments)").output.split(separator: "\n").dropFirst()
    #expect(lines.filter { !$0.hasPrefix("#") }.joined(separator: ";") == call)
  }
}
