import GridcallRig
import Testing

extension PaintedPageTests {
  /// What a report says of a page: whom it blames, its notes and its refusals.
  @Suite struct Notes: PaintedPageSuite {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test(arguments: [
      "background: red; mask: radial-gradient(transparent 95%, black 0)",
      "background: gray; mix-blend-mode: hard-light",
      "background: url(logo.svg) no-repeat",
    ])
    func whatMayBeClearIsNotCountedButNamed(style: String) throws {
      try scratch.write(
        "logo.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><rect width='40' height='40'/></svg>")
      let outcome = try check(
        page("<div id=veil style='position: fixed; inset: 0; \(style)'></div>"), "expect covered = 0")
      #expect(outcome.status == 0, "\(outcome.output)")
      #expect(outcome.output.contains("<div#veil> is masked, blended or partly clear"))
    }

    @Test(arguments: ["none", "fill"]) func aPictureOfUnknownFitGetsANote(fit: String) throws {
      let output = try check(page("<style>.a { object-fit: \(fit) }</style>"), "expect tiles = 4").output
      #expect(output.contains("has no video with object-fit: cover or contain"), "\(output)")
    }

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
      ("if (id === 'a') video.style.objectPosition = '0 900px'", "object-position moves the picture of a out"),
      ("if (id === 'a') video.style.cssText = 'rotate: y 180deg; backface-visibility: hidden'", "of a is turned over"),
      ("if (id === 'a') video.style.filter = 'blur(9px)'", "the <video> of a is blurred or blacked out"),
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
      #expect(try check(page(modal), "expect hidden = 0").output.contains("<dialog#cookies>::backdrop"))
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
