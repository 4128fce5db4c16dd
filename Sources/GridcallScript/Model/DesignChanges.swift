/// What it takes to turn one design into another.
package struct DesignChanges: Sendable {
  /// The two designs.
  package let old: DesignSheet, new: DesignSheet
  /// The items that are new, have another value or have moved, in order.
  package let written: [DesignItem]
  /// The items that have gone.
  package let removed: [DesignItem]
  /// The keys of the bars and `when` lines that have another place among the others.
  let movedKeys: Set<String>

  /// Compares two designs.
  package init(from old: DesignSheet, to new: DesignSheet) {
    func order(in sheet: DesignSheet, sharedWith other: DesignSheet) -> [String] {
      sheet.items.filter { $0.kind.isOrdered && other[$0.key] != nil }.map(\.key)
    }
    var moved: Set<String> = []
    for case .insert(_, let key, _) in order(in: new, sharedWith: old).difference(from: order(in: old, sharedWith: new))
    {
      moved.insert(key)
    }

    self.old = old
    self.new = new
    movedKeys = moved
    written = new.items.filter { old[$0.key] != $0 || moved.contains($0.key) }
    removed = old.items.filter { new[$0.key] == nil }
  }

  /// Whether the two designs say the same.
  package var isEmpty: Bool { written.isEmpty && removed.isEmpty }

  /// The changes in words, with `no` before a line that has gone.
  package var lines: [String] { written.map(\.text) + removed.map { "no " + $0.text } }

  /// The keys that other changes to the same design have given another value, or removed.
  package func keys(changedOtherwiseBy other: DesignChanges) -> [String] {
    (written + removed).map(\.key).filter { other.new[$0] != old[$0] && other.new[$0] != new[$0] && new[$0] != old[$0] }
  }
}
