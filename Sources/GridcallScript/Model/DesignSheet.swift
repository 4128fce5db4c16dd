/// A design as it stands after some steps: each setting and bar once, and the `when` lines and rules in order.
package struct DesignSheet: Equatable, Sendable {
  /// The items, kind by kind.
  package let items: [DesignItem]
  private let positions: [String: Int]

  /// Gathers the design that some steps make.
  package init(_ steps: some Sequence<Step>) { self.init(items: steps.filter(\.isDesign).flatMap(DesignItem.all)) }

  /// Gathers items as a file's lines are: a later one changes the earlier one of its key, and `bar NAME off` drops a bar.
  package init(items said: [DesignItem] = []) {
    var places: [DesignItem?] = []
    var placeOfKey: [String: Int] = [:]
    for item in said {
      // Of two `when` lines the later wins, so one that is said again moves to the end.
      if item.kind == .when || item.takesBarDown, let place = placeOfKey.removeValue(forKey: item.key) {
        places[place] = nil
      }
      if let place = placeOfKey[item.key] {
        places[place] = item
      } else if !item.takesBarDown {
        placeOfKey[item.key] = places.count
        places.append(item)
      }
    }

    let kept = places.compactMap { $0 }
    items = DesignItem.Kind.allCases.flatMap { kind in kept.filter { $0.kind == kind } }
    positions = Dictionary(zip(items.map(\.key), items.indices)) { first, _ in first }
  }

  /// The steps that make the design.
  package var steps: [Step] { items.map(\.step) }

  /// The item with a key.
  package subscript(key: String) -> DesignItem? { positions[key].map { items[$0] } }

  /// The design with further items, as if they were lines at the end of its file.
  package func adding(_ new: [DesignItem]) -> DesignSheet { new.isEmpty ? self : DesignSheet(items: items + new) }

  /// The design with some items in the place of one. With none, that one is deleted.
  package func replacing(_ key: String, with new: [DesignItem]) -> DesignSheet {
    guard let old = self[key], new.allSatisfy({ $0.kind == old.kind }) else {
      return DesignSheet(items: items.filter { $0.key != key } + new)
    }
    let newKeys = Set(new.map(\.key))
    return DesignSheet(items: items.flatMap { $0.key == key ? new : newKeys.contains($0.key) ? [] : [$0] })
  }

  /// The design without the settings that flags have overruled.
  package func without(_ keys: Set<String>) -> DesignSheet {
    keys.isEmpty ? self : DesignSheet(items: items.compactMap { $0.without(keys) })
  }

  /// The design with some changes made. This is the only way in which two designs are merged.
  ///
  /// What the changes do not touch stays as it is here, and where they do touch something they win.
  package func applying(_ changes: DesignChanges) -> DesignSheet {
    guard !changes.isEmpty else { return self }

    let dropped = Set(changes.removed.map(\.key)).union(changes.movedKeys)
    let written = Dictionary(changes.written.map { ($0.key, $0) }) { $1 }
    let kept = items.filter { !dropped.contains($0.key) }.map { written[$0.key] ?? $0 }
    let keptKeys = Set(kept.map(\.key))

    // The order of bars and `when` lines matters, so a new one goes before the one that follows it in the changes.
    var before: [String: [DesignItem]] = [:]
    var waiting: [DesignItem] = []
    var atEnd: [DesignItem] = []
    for item in changes.new.items {
      if waiting.last?.kind != item.kind {
        atEnd += waiting
        waiting = []
      }
      if keptKeys.contains(item.key) {
        before[item.key] = waiting
        waiting = []
      } else if written[item.key] != nil {
        waiting.append(item)
      }
    }
    return DesignSheet(items: kept.flatMap { before[$0.key, default: []] + [$0] } + atEnd + waiting)
  }
}
