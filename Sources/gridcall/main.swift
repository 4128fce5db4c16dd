import CallProcess
import CallScript
import CallText
import Glibc

// Writes then fail with an error that can be worded, where these would kill without a word.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
Files.occupyClosedStreams()

do {
  let invocation: Invocation = try Invocation(arguments: processArguments.dropFirst())
  exit(try invocation.run().rawValue)
} catch let failure as ScenarioFailure {
  Console.complain(failure.lines)
} catch {
  Console.complain(["gridcall: \((error as? Problem)?.message ?? "\(error)")"])
}
exit(ExitStatus.couldNotRun.rawValue)
