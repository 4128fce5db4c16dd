import GridcallRig
import GridcallScenarios
import Testing

struct CompletionTests {
  @Test func zshCanSourceItsCompletions() throws {
    let outcome = try run("zsh -fc 'source <(gridcall completions zsh); print $_comps[gridcall]'", input: "")
    #expect(outcome.output == "_gridcall\n" && outcome.errors == "")
  }
}
