import GridcallText

/// Counts what was repaired and what was skipped, so that nothing is dropped in silence.
struct Notes {
  /// One kind of repair or omission, in words that follow a number.
  struct Kind: Equatable {
    let isRepair: Bool
    let singular: String
    let plural: String

    /// The words, in which `(s)` marks a plural's ending.
    static func repaired(_ words: String) -> Kind { Kind(isRepair: true, words) }
    static func skipped(_ words: String) -> Kind { Kind(isRepair: false, words) }

    private init(isRepair: Bool, _ words: String) {
      self.isRepair = isRepair
      singular = words.replacing("(s)", with: "")
      plural = words.replacing("(s)", with: "s")
    }

    static let repeated: Kind = .repaired("repeat(s)")
    static let disordered: Kind = .repaired("event(s) out of order")
    static let leaveWithoutJoin: Kind = .repaired("leave(s) without a join, taken as there from the start")
    static let stayWithoutLeave: Kind = .repaired("join(s) without a leave, taken as there to the end")
    static let seatsNobody: Kind = .skipped("event(s) with no bearing on the seats")
    static let strayLine: Kind = .skipped("line(s) of other text")
  }

  /// Whole sentences about how the file was read.
  var remarks: [String] = []
  private var counts: [(kind: Kind, count: Int, line: Int?)] = []

  mutating func add(_ kind: Kind, count: Int = 1, line: Int? = nil) {
    guard count > 0 else { return }
    if let index = counts.firstIndex(where: { $0.kind == kind }) {
      counts[index].count += count
    } else {
      counts.append((kind, count, line))
    }
  }

  /// The remarks, and a line for the repairs and one for the omissions, where there are any.
  var lines: [String] {
    remarks
      + [("repaired", true), ("skipped", false)].compactMap { title, isRepair in
        let parts = counts.filter { $0.kind.isRepair == isRepair }.map { kind, count, line in
          "\(count.groupedText) \(count == 1 ? kind.singular : kind.plural)"
            + (line.map { " (\(count == 1 ? "" : "first on ")line \($0))" } ?? "")
        }
        return parts.isEmpty ? nil : "\(title): \(parts.joined(separator: "; "))"
      }
  }
}
