import CSystem

/// The words that this process was started with, its own name first.
package var processArguments: [String] {
  var words: [String] = []
  while let word = process_argument(Int32(words.count)) { words.append(String(system: word)) }
  return words
}
