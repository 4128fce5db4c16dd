import CallSeating

// The library knows no English. These are the words that gridcall uses for its values.

extension Design.Layout {
  /// Each layout with its name, in the order of their keys.
  package static let named: [(String, Design.Layout)] = [
    ("multiparty", .multiparty), ("gallery", .gallery), ("spotlight", .spotlight), ("waterfall", .waterfall),
    ("photo-wall", .photoWall), ("custom", .custom),
  ]

  /// The layouts that need no program.
  package static let builtIn: [Design.Layout] = named.map(\.1).filter { !$0.can(.stray) }

  /// The layout's name.
  package var name: String { Self.named.first { $0.1 == self }?.0 ?? "" }
}

extension TileRole {
  /// Each role with its name.
  package static let named: [(String, TileRole)] = [
    ("grid", .grid), ("stage", .stage), ("strip", .strip), ("float", .float),
  ]

  /// The role's name.
  package var name: String { Self.named.first { $0.1 == self }?.0 ?? "" }
}

extension TileID<String> {
  private static let shareSuffix: String = "/share"

  /// Reads a person's id, or `ID/share` for their screen.
  package init(_ text: String) {
    let isShare = text.utf8.last == UInt8(ascii: "e") && text.hasSuffix(Self.shareSuffix)
    self = isShare ? .share(String(text.dropLast(Self.shareSuffix.count))) : .camera(text)
  }

  /// The tile's id as it is typed.
  package var text: String { isShare ? owner + Self.shareSuffix : owner }
}
