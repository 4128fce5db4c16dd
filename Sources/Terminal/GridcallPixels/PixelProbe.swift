/// Finds out from a terminal's replies whether it draws true pixels, and whether the link is quick enough for them.
///
/// The questions go before and after a whole frame. The frame wipes what a terminal prints for a question that it does
/// not know, and the time until the last reply tells how fast the link is.
package struct PixelProbe {
  /// Asks for kitty's protocol, and for the number of colours that a sixel may have.
  package static let opening: String = "\u{1B}_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\u{1B}\\\u{1B}[?1;1;0S"
  /// Asks for the terminal's attributes, which every terminal answers, and last.
  package static let closing: String = "\u{1B}[c"

  /// A link on which the reply takes more milliseconds than this is too slow.
  private static let slowestReply: Int = 300

  /// What to draw with, once that is known.
  package private(set) var language: PixelProtocol?
  /// When the questions went out, for as long as the last reply has not come.
  package private(set) var askedAt: Int?

  /// A terminal that is still starting up is slow once, so it gets a second chance.
  private var triesLeft: Int = 2
  private var knowsKitty: Bool = false
  private var hasFewColors: Bool = false

  /// Creates a probe that has yet to ask.
  package init() {}

  /// Whether the next frame should carry the questions.
  package var wantsToAsk: Bool { triesLeft > 0 && askedAt == nil }

  /// Takes note that the questions are on their way.
  package mutating func noteAsked(at time: Int) {
    askedAt = time
    triesLeft -= 1
  }

  /// Takes a reply, without the Esc that it begins with.
  package mutating func take(_ reply: String, at time: Int) {
    guard let askedAt else { return }

    let numbers = reply.dropFirst(2).dropLast().split(separator: ";").map { Int($0) }
    if reply.hasPrefix("_G") {
      knowsKitty = reply.hasPrefix("_Gi=1;OK")
    } else if reply.hasSuffix("S"), numbers.count == 3, numbers[1] == 0 {
      hasFewColors = numbers[2] ?? 0 < 256
    } else if reply.hasSuffix("c") {
      self.askedAt = nil
      let known: PixelProtocol? = knowsKitty ? .kitty : numbers.dropFirst().contains(4) && !hasFewColors ? .sixel : nil
      guard known == nil || time - askedAt <= Self.slowestReply else { return }
      (language, triesLeft) = (known, 0)
    }
  }
}
