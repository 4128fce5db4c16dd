import CallSeating
import GridcallSimulation
import GridcallText

/// What must be so of the tiles that a team's own layout gives, whether it is a program or a page.
package enum AnswerChecks {
  /// One of some words. `kind` is what the team's own code calls it.
  package static func choice<Value>(_ word: String?, _ kind: String, of id: String, among options: [(String, Value)])
    throws(Problem) -> Value?
  {
    guard let word else { return nil }
    guard let match = options.first(where: { $0.0 == word }) else {
      let words = options.map(\.0).joined(separator: ", ")
      throw Problem("gave \(id.quotedForMessage) the \(kind) \(word.quotedForMessage); choose from \(words)")
    }
    return match.1
  }

  /// The "+N" tile may be called a count, as reports call it.
  package static func role(_ word: String?, _ kind: String, of id: String) throws(Problem) -> TileRole {
    guard id != Tile.moreID || word != "count" else { return .grid }
    return try choice(word, kind, of: id, among: TileRole.allCases.map { ($0.name, $0) }) ?? .grid
  }

  /// `written` is the value as the team's own code gave it.
  package static func whole(
    _ value: Double?, written: String, _ name: String, in range: ClosedRange<Int>, hint: String = ""
  )
    throws(Problem) -> Int
  {
    guard let number = value.flatMap({ Int(exactly: $0) }), range.contains(number) else {
      throw Problem(
        "gave \(name) \(written), which is not a whole number from \(range.lowerBound) to \(range.upperBound)\(hint)")
    }
    return number
  }
}
