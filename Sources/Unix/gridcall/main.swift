import GridcallProcess
import GridcallScript
import GridcallText

Environment.run {
  do {
    return try Invocation(arguments: Environment.arguments().dropFirst()).run().rawValue
  } catch let failure as ScenarioFailure {
    Console.complain(failure.lines)
  } catch {
    Console.complain(["gridcall: \((error as? Problem)?.message ?? "\(error)")"])
  }
  return ExitStatus.couldNotRun.rawValue
}
