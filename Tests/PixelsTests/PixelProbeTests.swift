import GridcallPixels
import Testing

struct PixelProbeTests {
  private static let kitty = "_Gi=1;OK\u{1B}\\"

  @Test(
    arguments: [
      (["[?1;0;256S", "[?63;1;4;6c"], .sixel), (["[?62;4c"], .sixel), ([kitty, "[?62;4;c"], .kitty),
      (["[?1;0;16S", "[?63;4c"], nil), (["[?4;6c"], nil), (["_Gi=1;EINVAL\u{1B}\\", "[?62;c"], nil),
    ] as [([String], PixelProtocol?)])
  func readsWhatATerminalHas(replies: [String], language: PixelProtocol?) {
    var probe = PixelProbe()
    probe.noteAsked(at: 0)
    for reply in replies { probe.take(reply, at: 20) }
    #expect(probe.language == language)
    #expect(!probe.wantsToAsk)
  }

  @Test(arguments: [(300, .sixel), (301, nil)] as [(Int, PixelProtocol?)])
  func aSlowTerminalIsAskedOnceMore(secondTime: Int, language: PixelProtocol?) {
    var probe = PixelProbe()
    probe.noteAsked(at: 0)
    probe.take("[?62;4c", at: 301)
    #expect(probe.language == nil)
    #expect(probe.wantsToAsk)

    probe.noteAsked(at: 1000)
    probe.take("[?62;4c", at: 1000 + secondTime)
    #expect(probe.language == language)
    #expect(!probe.wantsToAsk)
  }

}
