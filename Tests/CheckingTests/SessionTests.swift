import GridcallChecking
import GridcallScenarios
import GridcallSimulation
import GridcallText
import Testing

struct SessionTests {
  func events(_ text: String) throws -> [SessionEvent.Kind] {
    try played(text).run.call.session.log.dropFirst(2).map(\.kind)
  }

  func link(_ text: String) throws -> Link? { try played("join a;" + text).run.call.session.people["a"]?.link }

  @Test func eachStepOfTheLifecycleIsAnEvent() throws {
    #expect(
      try played("join a; leave a").run.call.session.log.map(\.delegateName) == [
        "sessionDidConnect:", "publisher:streamCreated:", "session:streamCreated:", "subscriberDidConnectToStream:",
        "session:streamDestroyed:", "(subscriber removed)",
      ])
  }

  @Test func leavingFromTheMiddleKeepsTheOrder() throws {
    #expect(try seats(joins("a b c d") + "leave b") == "you a c d")
  }

  @Test func thePublisherCannotBeRemoved() {
    var session = Session()
    #expect(throws: Problem("the publisher cannot be removed")) { try session.apply(.leave("you")) }
  }

  @Test func anIDThatJoinsAgainKeepsItsOneSeat() throws {
    let tiles = try scene("join a name=Sam; join b name=Sam; join a name=Ana").tiles
    #expect(tiles.map(\.name) == ["You", "Ana", "Sam"])
  }

  @Test func namesAreSeededAndVaried() {
    let names = (1...2000).map { Names.name(number: $0, seed: 1) }
    #expect(Set(names).count == names.count)
    #expect(names[0] == "Priya Dubois")
    #expect(Names.name(number: 1, seed: 2) != names[0])
  }

  @Test func aPoorNetworkWarnsAndThenDisablesVideo() throws {
    #expect(try link("network a poor; wait 3999ms") == .poor)
    #expect(try link("network a poor; wait 3s; network a poor; wait 1s") == .audioOnly)
    #expect(
      try events("join a; network a poor; wait 4s; network a good").suffix(3) == [
        .videoWarning, .videoDisabled, .videoEnabled,
      ])
  }

  @Test func aLostConnectionKeepsItsSeatForThirtySeconds() throws {
    #expect(try seats("join a; join b; network a lost; wait 29999ms") == "you a b")
    #expect(try seats("join a; join b; network a lost; wait 30s") == "you b")
    #expect(try seats("join a; join b; network a lost; wait 29s; network a good; wait 1m") == "you a b")
    #expect(try link("network a lost; wait 29s; join a; wait 1m") == .good)
  }

  @Test func thePublishersConnectionDropsAndReturns() throws {
    let lost = "join a; join b; network you lost;"
    #expect(try events(lost + "wait 5s; network you good").suffix(2) == [.reconnecting, .reconnected])
    #expect(try seats(lost + "wait 30s") == "you")
    #expect(try seats(lost + "wait 30s; network you good") == "you a b")
  }

  @Test func eachStepCanFailAndBeRetried() throws {
    #expect(try events("fail publish; retry") == [.publishFailed, .published])
    #expect(try events("join a; fail subscribe a; retry a").suffix(2) == [.subscribeFailed, .subscribed])
    #expect(try events("fail connect; retry") == [.connectFailed, .unpublished, .disconnected, .connected, .published])
  }

  @Test func nothingHappensByItselfUnlessAsked() throws {
    #expect(try played("join a; wait 1h").run.call.nextTimer == nil)

    let talk = try events("auto on; wait 3m")
    #expect(try talk == events("auto on; wait 1m; wait 2m"))
    #expect(try talk != events("set seed=2; auto on; wait 3m"))
    #expect(Set(talk).isSuperset(of: [.subscribed, .subscriberRemoved, .dominant]))
    #expect(try played("auto on; wait 1m; auto off; wait 5s").run.call.nextTimer == nil)
  }

  @Test func theTalkIsTheSameOnEveryLayout() throws {
    #expect(try events("auto on; wait 5m") == events("layout gallery page-size=3; auto on; wait 5m"))
  }

  @Test func aPinThatAReconnectBringsBackCanBeTakenAway() throws {
    let text = "layout grid; join a; join b; pin a; leave a; leave b; wait 5s; join b; join a"
    #expect(try scene(text).stage == ["a"] && scene(text).tile("a")?.facts[.pinned].isOn == true)
    #expect(try scene(text + "; unpin a").stage == [])
  }
}
