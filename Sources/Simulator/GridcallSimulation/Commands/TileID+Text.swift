import CallSeating

extension TileID<String> {
  /// Reads a person's id, `ID/share` or `ID/NAME`. The text does not say of which kind a further stream is, and the
  /// library finds one by its name alone.
  package init(_ text: String) {
    guard let slash = text.utf8.firstIndex(of: UInt8(ascii: "/")) else {
      self = .camera(text)
      return
    }
    let (owner, name) = (String(text[..<slash]), String(text[slash...].dropFirst()))
    self = name == FurtherStream.firstShareName ? .share(owner) : .share(owner, named: name)
  }

  /// What follows the slash; nil for someone's first camera.
  package var streamName: String? { name ?? (isShare ? FurtherStream.firstShareName : nil) }

  /// The tile's id as it is typed.
  package var text: String { streamName.map { owner + "/" + $0 } ?? owner }
}
