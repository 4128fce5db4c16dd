import CallSeating

/// Gives the names of all that the other exports know by position, so that JavaScript keeps no list of its own: roles,
/// reasons, edges, quantities, comparisons, facts and the names that no role may have, and then each setting's key, kind,
/// whether it takes null, and words.
@_expose(wasm, "vocabulary") @_cdecl("vocabulary")
func vocabulary() -> UnsafeRawPointer? {
  Mailbox.send { mail in
    mail.put(TileRole.allCases.map { $0.name })
    mail.put(SeatReason.allCases.map { $0.name })
    mail.put(Bar.Edge.named.map { $0.0 })
    mail.put(Design.Quantity.named.map { $0.0 })
    mail.put(Design.Condition.Comparison.allCases.map { $0.sign })

    mail.put(Fact.allCases.map { $0.row.name })

    mail.put(RoleName.reserved)
    mail.put(SettingTable.all.count)
    for setting in SettingTable.all {
      mail.put(setting.key)
      mail.put(setting.kind.checkName)
      mail.put(setting.isOptional)
      mail.put(setting.words)
    }
  }
}

extension SettingRow.Kind {
  /// The check in `design.js` that a value must pass.
  fileprivate var checkName: String {
    switch self {
    case .word: "word"
    case .words: "words"
    case .flag: "flag"
    case .count(let range): range.lowerBound == 0 ? "countFromZero" : "count"
    case .length, .time, .scale: "length"
    case .share, .portion: "share"
    case .crop: "crop"
    case .size: "size"
    }
  }
}
