/// Takes a terminal's replies out of its input, so that none of their letters acts as a key and no key is lost in one.
///
/// Input comes in bursts, and a reply may be spread over several of them or never end. A burst goes on with a reply only
/// if it fits that reply's form. One character alone may be a key all the same, so it is held back for a moment, and
/// counts as a key unless more of the reply follows.
package struct ReplyFilter {
  /// Characters that came together.
  package typealias Burst = [Unicode.Scalar]

  /// How far some input that starts with an Esc is a reply.
  private enum Match {
    /// It is a whole reply of this length.
    case whole(Int)
    /// So many characters fit a reply that has not ended. Fewer than `certainLength` may be keys instead.
    case start(Int)
  }

  private static let escape: Unicode.Scalar = "\u{1B}"
  /// No key begins with the first three characters of a reply.
  private static let certainLength: Int = 3
  /// No reply is longer than this. What goes on further is not one, and must not swallow every key.
  private static let longestReply: Int = 256
  /// How long what may be a key is held back, in milliseconds: longer than a slow link pauses within a reply.
  private static let patience: Int = 300

  /// When what is held back counts as keys.
  package private(set) var releaseTime: Int?

  /// Until when a reply is likely; nil while the terminal has never been asked anything.
  private var likelyUntil: Int?
  /// What has come of a reply that has not ended.
  private var begun: Burst = []
  /// The latest parts of that, which may turn out to be keys.
  private var held: [Burst] = []
  private var finished: [String] = []

  /// Creates a filter.
  package init() {}

  /// Takes note that the terminal has been asked something.
  package mutating func expectReplies(until time: Int) { likelyUntil = time }

  /// The whole replies since the last call, each without the Esc that it begins with.
  package mutating func takeFinished() -> [String] {
    defer { finished = [] }
    return finished
  }

  /// Takes a burst, which may be empty, and returns those bursts that are keys.
  package mutating func keys(in burst: Burst, at time: Int) -> [Burst] {
    guard !burst.isEmpty else { return releaseTime.map { $0 <= time } == true ? releaseAfterSilence() : [] }
    guard !begun.isEmpty else { return [removingReplies(from: burst[...], at: time)] }

    switch Self.match((begun + burst)[...], isInOneBurst: false) {
    case .whole(let length):
      let rest = burst.dropFirst(length - begun.count)
      finish((begun + burst).prefix(length))
      return [removingReplies(from: rest, at: time)]
    case .start(let length) where length == begun.count + burst.count:
      begun += burst
      hold(burst.count == 1 ? held + [burst] : [], from: time)
      return []
    case .start(let length):
      // Where the next reply follows at once, what fitted was the end of one that is cut short.
      let fitting = max(0, length - begun.count)
      let next = burst.prefix(fitting + 1).lastIndex(of: Self.escape) ?? 0
      return abandonReply() + [removingReplies(from: burst[next...], at: time)]
    }
  }

  /// Gives up on a reply that has not ended, since a key has come, and returns the keys that were held back.
  package mutating func abandonReply() -> [Burst] {
    defer { (begun, held, releaseTime) = ([], [], nil) }
    return held
  }

  /// The rest of a reply may still follow an Esc, however late.
  private mutating func releaseAfterSilence() -> [Burst] {
    let open = begun.last == Self.escape || held.last?.first == Self.escape ? begun : []
    defer { begun = open }
    return abandonReply()
  }

  private mutating func removingReplies(from burst: ArraySlice<Unicode.Scalar>, at time: Int) -> Burst {
    var keys: Burst = []
    var rest = burst
    while let start = rest.firstIndex(of: Self.escape) {
      keys += rest[..<start]
      rest = rest[start...]
      switch Self.match(rest, isInOneBurst: true) {
      case .whole(let length):
        finish(rest.prefix(length))
        rest = rest.dropFirst(length)
      case .start(let length) where length == rest.count:
        return keys + begin(Array(rest), at: time)
      case .start(let length) where length >= Self.certainLength:
        // It is cut short. An Esc at its end begins whatever follows, unless that has an Esc of its own.
        let endsInNext = rest.prefix(length).last == Self.escape && rest.dropFirst(length).first != Self.escape
        rest = rest.dropFirst(endsInNext ? length - 1 : length)
      case .start:
        keys.append(rest.removeFirst())
      }
    }
    return keys + rest
  }

  /// Takes what may be the start of a reply, and returns it if it should act as keys meanwhile.
  private mutating func begin(_ start: Burst, at time: Int) -> Burst {
    let isCertain = start.count >= Self.certainLength
    guard isCertain || likelyUntil != nil else { return start }

    begun = start
    guard !isCertain else { return [] }
    guard time < likelyUntil ?? 0 else { return start }
    hold([start], from: time)
    return []
  }

  private mutating func hold(_ bursts: [Burst], from time: Int) {
    held = bursts
    releaseTime = bursts.isEmpty ? nil : time + Self.patience
  }

  private mutating func finish(_ reply: ArraySlice<Unicode.Scalar>) {
    finished.append(String(String.UnicodeScalarView(reply.dropFirst())))
    _ = abandonReply()
  }

  private static func match(_ input: ArraySlice<Unicode.Scalar>, isInOneBurst: Bool) -> Match {
    // Nearly every Esc is a key's, and needs no pattern.
    guard let first = input.dropFirst().first, "[]_P".unicodeScalars.contains(first) else { return .start(1) }
    if first == "[", let second = input.dropFirst(2).first, second != "?" { return .start(2) }

    let text = String(String.UnicodeScalarView(input.dropFirst().prefix(longestReply).prefix(while: \.isASCII)))
    func length(_ pattern: some RegexComponent) -> Int? {
      text.prefixMatch(of: pattern).map { 1 + text[$0.range].unicodeScalars.count }
    }

    // kitty's replies are strings, as are those to questions that an earlier program may have left behind.
    if let length = length(#/(?:_G|\]\d|P[\d>!])[ -~]*(?:\u{07}|\u{1B}\\)/#) { return .whole(length) }
    // In a later burst, only the last letters of the replies that were asked for end one. Others are keys.
    if let length = isInOneBurst ? length(#/\[\?[\d;$]*[cSnuy]/#) : length(#/\[\?[\d;]*[cS]/#) { return .whole(length) }

    let attributes = length(#/\[(?:\?[\d;]*)?/#)
    let kitty = length(#/_(?:G(?:i(?:=(?:\d+(?:;(?:OK?|E[A-Z]*(?::[ -~]*)?)?)?)?)?)?\u{1B}?)?/#)
    let colour = length(#/\](?:\d[\d;]*(?:r(?:g(?:b(?::[\da-fA-F/]*)?)?)?)?\u{1B}?)?/#)
    return .start(attributes ?? kitty ?? colour ?? 1)
  }
}
