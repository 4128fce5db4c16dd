import Foundation
import GridcallCall
import GridcallChecking
import GridcallImport
import GridcallRig
import GridcallScript
import GridcallSimulation

/// How each speaker rule follows the meetings in a folder of RTTM files, over all of them together.
func benchSpeakers() throws {
  guard let folder = CommandLine.arguments.dropFirst().first(where: { $0.contains("/") && !$0.hasSuffix(".js") }) else {
    return say("  skipped; give it a folder of RTTM files: make bench ARGS='speakers ./meetings'")
  }
  let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".rttm") }.sorted()
  guard !names.isEmpty else { throw RigFailure("\(folder) holds no .rttm file") }
  let calls = try names.map { name in
    try Import([ImportSource(name: name, bytes: Array(try Data(contentsOf: URL(fileURLWithPath: "\(folder)/\(name)"))))]
    ).scenario
  }
  say("  " + names.joined(separator: " "))

  // Element Call keeps the holder while they speak, and otherwise takes anyone who does, at once.
  let rules = [
    ("latest", "set speaker=latest"), ("floor", "set speaker=floor"),
    ("floor without a gap", "set speaker=floor speaker-gap=0s"),
    ("Element Call's", "set speaker=floor speaker-gap=0s speaker-delay=0 speaker-hold=0 speaker-barge=24h"),
  ]
  for (name, line) in rules {
    let design = try DesignFile(name: name, text: "layout spotlight\n" + line)
    var (changes, minutes, shown, speech) = (0.0, 0.0, 0.0, 0.0)
    for text in calls {
      let scenario = try ScenarioFile(name: name, text: text).scenario(
        under: Opening(design: design), hasOwnLayout: false)
      let summary = try Summary(scenario, on: Call())
      let time = speechTime(in: scenario)
      changes += summary.totals[Summary.totalled.firstIndex(of: .stageChanges) ?? 0]
      minutes += Double(scenario.duration) / 60_000
      shown += summary.readings[.speakerShown] * time
      speech += time
    }
    Figures.report(
      "\(name): stage changes a minute", changes / minutes, "", atMost: name.hasPrefix("floor") ? 4.7 : nil)
    Figures.report(
      "\(name): speech with a speaker on stage", 100 * shown / speech, "%",
      atLeast: ["floor": 95, "floor without a gap": 96][name])
  }
}

private func speechTime(in scenario: Scenario) -> Double {
  var (total, since, speakers) = (0, 0, 0)
  for step in scenario.steps {
    guard case .command(.speak(_, let level)) = step.action else { continue }
    if speakers > 0 { total += step.time - since }
    since = step.time
    speakers += level > 0 ? 1 : -1
  }
  return Double(total)
}
