import GridcallRig
import Testing

extension PaintedPageTests {
  /// What a report says of a page: whom it blames, its notes and its refusals.
  @Suite struct Notes: PaintedPageSuite {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func aPlaceholderWithoutAMarkGetsANote() throws {
      let outcome = try check(page("", mount: "if (id !== 'a') main.append(video)"), "camera a off;expect hidden = 1")
      #expect(outcome.output.contains("the camera of a is off; if a placeholder shows them, it needs data-tile"))
    }

    @Test(arguments: [("a", "camera-off=hide"), ("you", "self=hide")])
    func theNoteNamesTheSettingForAnAppThatDropsSuchATile(id: String, setting: String) throws {
      let dropping = page("", mount: "if (id !== '\(id)') main.append(video)")
      #expect(try check(dropping, "camera \(id) off;expect hidden = 1").output.contains("set \(setting)"))
      let outcome = try check(dropping, "camera \(id) off;expect hidden = 0", "--\(setting)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test func aNoteOnAFailureOutlastsItsCause() throws {
      let dropping = page("", mount: "if (id !== 'a') main.append(video)")
      let output = try check(dropping, "camera a off;expect hidden = 0;camera a on;wait 1s").output
      #expect(output.contains("the camera of a is off"), "\(output)")
    }

    @Test func aFindOfExploreComesWithItsNotes() throws {
      try scratch.write("page.html", page("", mount: "main.append(video); video.autoplay = id === 'you'"))
      try scratch.write("rules.call", "when shares = 0 then always hidden = 0")
      let outcome = try scratch.run("gridcall explore rules.call --app page.html --screen laptop -n 2 --calls 5")
      #expect(outcome.errors.contains("is paused, so it does not count"), "\(outcome.errors)")
    }

    @Test(arguments: [
      ("video.autoplay = id !== 'a'", "the <video> of a is paused"),
      ("srcObject.getVideoTracks()[0].enabled = id !== 'a'", "the <video> of a plays a track that is not enabled"),
      ("if (id === 'a') return main.append(document.createElement('canvas'))", "it needs data-tile"),
      ("if (id === 'a') video.style.opacity = 0", "the <video> of a is faded out by the opacity of <video.a>"),
      (
        "main.style.cssText = 'display: block; height: auto'; video.style.height = '300px'",
        "give <html> overflow: auto"
      ),
    ])
    func aNoteSaysWhySomeoneIsNotSeen(mistake: String, note: String) throws {
      let outcome = try check(page("", mount: mistake + "; main.append(video)"), "expect hidden = 1")
      #expect(outcome.status == 0, "\(outcome.output)")
      #expect(outcome.output.contains(note))
    }

    @Test(arguments: [
      ("object-position: 0 900px", "object-position"), ("filter: blur(9px)", "filter"),
      ("rotate: y 180deg; backface-visibility: hidden", "backface-visibility"),
    ])
    func aStyleThatHidesAPictureIsNamed(style: String, property: String) throws {
      let output = try check(page("<style>.a { \(style) }</style>"), "expect hidden = 0").output
      #expect(output.contains("a's picture is hidden by the \(property) of <video.a>"), "\(output)")
    }

    @Test(arguments: ["display: none", "visibility: hidden", ""]) func aMarkedTileWithAHiddenVideoGetsANote(
      style: String
    )
      throws
    {
      let mount = """
        const box = main.appendChild(document.createElement('div')); box.dataset.tile = id; box.append(video);
        if (id === 'a') video.style.cssText = '\(style)'
        """
      let outcome = try check(page("", mount: mount), "expect tiles = 4")
      #expect(outcome.output.contains("the <video> of a is not painted") == !style.isEmpty, "\(outcome.output)")
    }

    @Test func aFailureNamesTheElementToBlame() throws {
      let modal =
        "<dialog id=cookies></dialog><style>::backdrop { background: #000c }</style><script>cookies.showModal()</script>"
      #expect(try check(page(modal), "expect hidden = 0").output.contains("lies under <dialog#cookies>"))
    }

    @Test func aTileThatIsWhollyCutOffIsBlamedOnWhatCutsIt() throws {
      let markup = "<style>main { display: flex; width: 600px; overflow: hidden } div { flex: 0 0 200px }</style>"
      let mount =
        "const box = main.appendChild(document.createElement('div')); box.dataset.tile = id; box.append(video)"
      let output = try check(page(markup, mount: mount), "expect hidden = 0").output
      #expect(output.contains("c is cut off by <main#main>"), "\(output)")
      #expect(!output.contains("note"), "\(output)")
    }

    @Test func aFailureGivesTheSizeThatWasMeasuredAndEachNameOnce() throws {
      let markup = """
        <style>.a { box-sizing: border-box; padding-bottom: 360px; object-fit: contain }</style>
        <p style="position: fixed; inset: 50% 75% 0 0; margin: 0; background: red"></p>
        <p style="position: fixed; inset: 50% 50% 0 25%; margin: 0; background: red"></p>
        """
      let output = try check(page(markup), "expect smallest > 90;expect covered = 0").output
      #expect(output.contains("a has a picture of 160x90\n"), "\(output)")
      #expect(output.contains("of b's picture lies under <p>\n"), "\(output)")
    }

    @Test(arguments: [
      ("", "void 0", "never showed a tile"),
      ("", "main.append(video); if (id === 'b') location.reload()", "reloaded itself"),
      (
        "<style>main { display: block; overflow: auto } video { height: 400px } main::after { content: ''; display: block; height: 800px }</style>",
        "if (main.children.length < 2) main.append(video)", "who is hidden cannot be known"
      ),
    ])
    func whatCannotBeKnownIsRefused(markup: String, mount: String, cause: String) throws {
      let outcome = try check(page(markup, mount: mount), "expect hidden = 0")
      #expect(outcome.status == 2)
      #expect(outcome.output.contains(cause), "\(outcome.output)")
    }
  }
}
