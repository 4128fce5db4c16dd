import GridcallCall
import GridcallChecking
import GridcallPlayback
import GridcallRig
import GridcallScript
import GridcallSimulation

/// A scenario from lines parted by semicolons or newlines, which must be free of faults.
package func scenario(_ text: String) throws -> Scenario {
  let reader = ScenarioReader(bytes: Array(text.replacing(";", with: "\n").utf8))
  let problems = reader.problems + reader.scenario.rehearse() + reader.scenario.roleProblems
  guard problems.isEmpty else { throw RigFailure("\(problems)") }
  return reader.scenario
}

/// A scenario played to its end.
package func played(_ text: String) throws -> Timeline {
  let scenario = try scenario(text)
  var timeline = Timeline(scenario, on: Call())
  timeline.seek(to: scenario.duration)
  return timeline
}

package func scene(_ text: String) throws -> Scene {
  var timeline = try played(text)
  return timeline.run.call.scene()
}

/// The ids on the current page, in seat order.
package func seats(_ text: String) throws -> String { try scene(text).tiles.map(\.id).joined(separator: " ") }

package func joins(_ ids: String) -> String { ids.split(separator: " ").map { "join \($0);" }.joined() }

package func designFile(_ text: String) throws -> DesignFile {
  try DesignFile(name: "app.call", text: text)
}
