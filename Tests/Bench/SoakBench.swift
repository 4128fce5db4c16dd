import Rig

/// 100,000 inputs in all: 10,000 on each kind of terminal, starting with pictures and without.
func soak() throws {
  for (index, term) in Soak.terminals.enumerated() {
    for options in [[], ["--video"]] {
      var soak = Soak(term: term, options: options, seed: 2 * index + options.count + 1)
      let memory = try soak.run(inputs: 10_000)
      let name = "\(term) \(options.joined())"
      Figures.report("\(name): memory at the end", memory[3], "MB")
      Figures.report("\(name): growth over the second half", memory[3] - memory[1], "MB", atMost: 4)
    }
  }
}
