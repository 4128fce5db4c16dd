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
  ///
  /// An edited rule or `when` line has a new key, so it goes by the line whose place it has taken.
  package func keys(changedOtherwiseBy other: DesignChanges) -> [String] {
    let changed = (written + removed).map(\.key).filter {
      other.new[$0] != old[$0] && other.new[$0] != new[$0] && new[$0] != old[$0]
    }
    let (oldPlaces, newPlaces) = (places(in: old), places(in: new))
    let contested = Set(removed.filter { other.new[$0.key] == nil }.compactMap { oldPlaces[$0.key] })
    let rewritten = written.filter { item in
      (item.kind == .rule || item.kind == .when) && other.new[item.key] == nil
        && newPlaces[item.key].map(contested.contains) == true
    }
    return changed + rewritten.map(\.key)
  }

  /// Where an item stands that only one of the two designs has.
  private struct Place: Hashable {
    let kind: DesignItem.Kind
    /// The nearest item before it that both have.
    let after: String?
  }

  private func places(in sheet: DesignSheet) -> [String: Place] {
    var places: [String: Place] = [:]
    var lastShared: String?
    for item in sheet.items {
      if old[item.key] != nil, new[item.key] != nil {
        lastShared = item.key
      } else {
        places[item.key] = Place(kind: item.kind, after: lastShared)
      }
    }
    return places
  }
}
