import CallSeating
import GridcallChecking
import GridcallScenarios
import GridcallSimulation
import Testing

struct SeatingTests {
  let paged = "layout gallery page-size=4;" + joins("a b c d e")

  func dominant(_ text: String) throws -> String? {
    try played("set speaker=latest speaker-gap=0s;" + joins("a b") + text).run.call.session.log.last {
      $0.kind == .dominant
    }?.id
  }

  func stage(_ text: String) throws -> [String] { try scene("layout spotlight;" + joins("a b c") + text).stage }

  @Test(arguments: Design.Layout.builtIn) func tilesHoldStill(layout: Design.Layout) throws {
    let call = "layout \(layout.name); set shapes=mixed;" + joins("a b c")
    #expect(try seats(call + "speak c; wait 5s; mute b; pin b") == "you a b c")
    #expect(try scene(call + "mute a; pin c; unpin c").tiles.map(\.frame) == scene(call).tiles.map(\.frame))
  }

  @Test func itTakesASecondToBecomeDominant() throws {
    #expect(try dominant("speak a; wait 999ms") == nil)
    #expect(try dominant("speak a; wait 1s") == "a")
    #expect(try dominant("speak a; wait 600ms; quiet a; speak a; wait 600ms") == nil)
  }

  @Test func aDominantSpeakerStaysForTwoSeconds() throws {
    #expect(try dominant("speak a; wait 1s; quiet a; speak b; wait 1999ms") == "a")
    #expect(try dominant("speak a; wait 1s; quiet a; speak b; wait 2s") == "b")
  }

  @Test func bothTimesAreSettings() throws {
    let quick = "set speaker-delay=100ms speaker-hold=500ms; speak a; wait 100ms; speak b;"
    #expect(try dominant(quick + "wait 499ms") == "a")
    #expect(try dominant(quick + "wait 500ms") == "b")
  }

  @Test func silenceKeepsTheLastSpeaker() throws { #expect(try dominant("speak a; wait 1s; quiet a; wait 1h") == "a") }

  @Test func twoAtOnceDoNotTradePlaces() throws {
    let log = try played(
      "set speaker=latest speaker-gap=0s;" + joins("a b") + "speak a; wait 2s; speak b; wait 1m; quiet b"
    ).run.call.session.log
    #expect(log.filter { $0.kind == .dominant }.map(\.id) == ["a", "b", "a"])
  }

  @Test func aMutedPersonCannotSpeak() throws {
    #expect(try dominant("mute a; speak a; wait 5s") == nil)
    #expect(try dominant("speak a; wait 900ms; mute a; unmute a; wait 5s") == nil)
  }

  @Test func aHiddenSpeakerSwapsWithWhoeverSpokeLeastRecently() throws {
    let turns = ["b", "a", "c"].map { "speak \($0); wait 100ms; quiet \($0);" }.joined()
    #expect(try seats(paged + turns + "speak e; wait 699ms") == "you a b c")
    #expect(try seats(paged + turns + "speak e; wait 1s") == "you a e c")
    #expect(try seats(paged + turns + "speak e; wait 1s; page 2") == "d b")
  }

  @Test func neverWithThePublisherOrAPinnedTile() throws {
    #expect(try seats(paged + "pin c; pin b; speak e; wait 1s") == "you e b c")
    #expect(try seats(paged + "set self-stage=on; pin a; pin b; pin c; speak e; wait 1s") == "you a b c")
  }

  @Test func theStageGoesToPinsThenSharesThenSpeakers() throws {
    #expect(try stage("") == ["a"])
    #expect(try stage("speak b; wait 1s") == ["b"])
    #expect(try stage("speak b; wait 1s; share c on; share a on") == ["a/share"])
    #expect(try stage("share c on; share a on; share a off") == ["c/share"])
    #expect(try stage("pin c; pin b; share a on") == ["b", "c", "a/share"])
    #expect(try stage("set share-stage=off; pin c; pin b; share a on") == ["b", "c"])
    #expect(try stage("pin c; share a on; share a off") == ["c"])
  }

  @Test func nothingOutlivesItsOwner() throws {
    #expect(try stage("pin b; share b on; pin b/share; speak b; wait 1s; leave b; join b") == ["a"])
    #expect(try seats("join a; share a on; network a lost; wait 30s") == "you")
    #expect(try scene(paged + "page 2; leave d; leave e; join f; join g").page == 1)
  }

  @Test func yourOwnViewCanFloatOrHide() throws {
    let floating = try scene("join a; self float").tiles
    #expect(floating.map(\.role) == [.float, .grid])
    #expect(floating[1].frame.size == Screens.headless)
    #expect(try seats(paged + "self hide") == "a b c d")
    #expect(try seats(paged + "self hide; self tile") == "you a b c")
    #expect(try stage("self hide; speak b; wait 1s; quiet b; speak you; wait 5s") == ["b"])
  }

  @Test func aShareAlwaysFits() throws {
    let tiles = try scene("screen phone; set fit=fill; share you on").tiles
    #expect(tiles.map { $0.placed.placement.lostShare > 0 } == [true, false])
  }

  @Test func aCaptionAddsSixteenPointsALine() throws {
    let tiles = try scene("screen 375x667; layout waterfall; join a caption=\"twenty-one characters then more\"").tiles
    #expect(tiles.map(\.frame.height) == [123.71875, 155.71875])
  }

  @Test func aHandThatWasPagedAwayFromComesAlongOnceItsOwnerSpeaks() throws {
    let call = "layout gallery page-size=3;" + joins("a b c d e") + "hand a on; page 2;"
    #expect(try seats(call) == "c d e")
    #expect(try seats(call + "speak a; wait 1s") == "c d a")
  }
}
