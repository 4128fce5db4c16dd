import GridcallPixels
import Testing

struct ReplyFilterTests {
  private static let replies = [
    "\u{1B}_Gi=1;OK\u{1B}\\", "\u{1B}_Gi=1;OK\u{07}", "\u{1B}_Gi=1;EINVAL:add q\u{1B}\\", "\u{1B}[?1;0;256S",
    "\u{1B}[?62;4;22c",
  ]

  /// What is taken for keys and for replies, when bursts come so many milliseconds apart and silence follows.
  private func read(_ bursts: [some StringProtocol], apart pause: Int) -> (keys: String, replies: [String]) {
    var filter = ReplyFilter()
    filter.expectReplies(until: 2000)
    var keys: [ReplyFilter.Burst] = []
    for (index, burst) in bursts.enumerated() {
      keys += filter.keys(in: [], at: index * pause)
      keys += filter.keys(in: Array(burst.unicodeScalars), at: index * pause)
    }
    keys += filter.keys(in: [], at: bursts.count * pause + 300)
    return (String(String.UnicodeScalarView(keys.joined())), filter.takeFinished())
  }

  @Test(arguments: replies) func aReplyIsNoKeyHoweverItIsCutUp(reply: String) {
    for cut in 1..<reply.count {
      let result = read(["a\(reply.prefix(cut))", "\(reply.dropFirst(cut))q"], apart: 200)
      #expect(result.keys == "aq", "cut at \(cut)")
      #expect(result.replies == [String(reply.dropFirst())])
    }
    #expect(read(reply.map(String.init), apart: 40).keys == "")
  }

  /// An Esc or an `ESC [` that waits this long has been let through, but none of the letters follow it.
  @Test(arguments: replies) func theRestOfAReplyIsNoKeyHoweverLate(reply: String) {
    for cut in 1..<reply.count {
      let keys = read([reply.prefix(cut), reply.dropFirst(cut)], apart: 60_000).keys
      #expect(keys == (cut < 3 ? reply.prefix(cut) : ""), "cut at \(cut)")
    }
  }

  @Test(arguments: replies, [10, 5000]) func aReplyThatIsCutShortSwallowsNoKey(reply: String, pause: Int) {
    for cut in 3..<reply.count {
      let start = String(reply.prefix(cut))
      #expect(read([start, "2", "a", "1", "q"], apart: pause).keys == "2a1q", "cut at \(cut)")
      #expect(read([start + "\u{1B}[?62;4c", "q"], apart: pause) == ("q", ["[?62;4c"]), "cut at \(cut)")
    }
  }

  @Test func repliesToAnEarlierProgramAreNoKeys() {
    #expect(read(["\u{1B}]11;rgb:1a", "/1b/1c\u{07}", "q"], apart: 100).keys == "q")
    #expect(read(["\u{1B}]11;rgb:1a/1b/1c\u{07}a\u{1B}P>|XTerm(379)\u{1B}\\\u{1B}[?1u"], apart: 0).keys == "a")
  }

  @Test(arguments: ["\u{1B}_aG", "\u{1B}\u{1B}[A", "\u{1B}]", "\u{1B}Pq", "\u{1B}[<0;3;4M"])
  func keysThatBeginAlikeGetThrough(keys: String) { #expect(read([keys], apart: 0).keys == keys) }
}
