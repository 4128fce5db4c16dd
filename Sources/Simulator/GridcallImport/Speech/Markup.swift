/// Takes the markup out of subtitles.
enum Markup {
  /// HTML's names for the letters from U+00C0 on, in order.
  private static let latinLetters: [Substring] = """
    Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml \
    ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig \
    agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml \
    eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml
    """.split(separator: " ")
  private static let signs: [Substring: String] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "rsquo": "’", "lsquo": "‘", "ndash": "–",
    "mdash": "—", "middot": "·", "oelig": "œ", "OElig": "Œ", "lstrok": "ł", "Lstrok": "Ł", "imath": "ı",
  ]
  /// Other letters are named as a letter and an accent, as in `&scaron;`.
  private static let accents: [Substring: String] = [
    "acute": "\u{301}", "circ": "\u{302}", "tilde": "\u{303}", "macr": "\u{304}", "breve": "\u{306}", "dot": "\u{307}",
    "uml": "\u{308}", "ring": "\u{30A}", "dblac": "\u{30B}", "caron": "\u{30C}", "cedil": "\u{327}", "ogon": "\u{328}",
  ]

  /// The text without tags such as `<b>` and `{\an8}`.
  static func withoutTags(_ text: Substring) -> String {
    var plain = ""
    var rest = text
    while let character = rest.popFirst() {
      let closer: Character? = character == "<" ? ">" : character == "{" ? "}" : nil
      if let closer, let end = rest.firstIndex(of: closer) {
        rest = rest[end...].dropFirst()
      } else {
        plain.append(character)
      }
    }
    return plain
  }

  /// A name without entities, and with one kind of space.
  static func name(_ text: some StringProtocol) -> String {
    withoutEntities(String(text)).trimmed.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private static func withoutEntities(_ text: String) -> String {
    let pieces = text.split(separator: "&", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { result, piece in
      let entity = piece.prefix { $0 == "#" || ($0.isASCII && ($0.isLetter || $0.isNumber)) }
      let rest = piece[entity.endIndex...]
      result += entity.count >= 2 && rest.first == ";" ? meaning(of: entity) + rest.dropFirst() : "&" + piece
    }
  }

  /// Nothing, for an entity that shows nothing, such as `&lrm;`, and for one that is not known.
  private static func meaning(of entity: Substring) -> String {
    if let sign = signs[entity] { return sign }
    let code: UInt32? =
      if entity.lowercased().hasPrefix("#x") {
        UInt32(entity.dropFirst(2), radix: 16)
      } else if entity.hasPrefix("#") {
        UInt32(entity.dropFirst())
      } else {
        latinLetters.firstIndex(of: entity).map { 0xC0 + UInt32($0) }
      }
    if let scalar = code.flatMap(Unicode.Scalar.init) { return String(scalar) }
    return accents[entity.dropFirst()].map { entity.prefix(1) + $0 } ?? ""
  }
}
