import GridcallRig
import Testing

extension PaintedPageTests {
  /// Whom the user can reach by scrolling, or by turning a page.
  @Suite struct Scrolling: PaintedPageSuite {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// Four rows of 400 in a window of 900.
    @Test(arguments: [
      ("<style>html { pointer-events: none }</style>", 1),
      ("<style>html { pointer-events: none } video { pointer-events: auto }</style>", 0),
      ("<style>html { pointer-events: none; overflow: auto } main { height: auto }</style>", 0),
      (
        "<style>main { pointer-events: none } main::after { content: ''; position: absolute; inset: 0; pointer-events: auto }</style>",
        0
      ),
      (
        "<style>main { pointer-events: none }</style><script>main.innerHTML = '<b hidden style=pointer-events:auto>Pin</b>'</script>",
        1
      ),
      ("<script>main.inert = true</script>", 1),
      ("<nav style='position: fixed; inset: 0'></nav>", 1),
      ("<nav style='position: fixed; inset: 0; pointer-events: none'></nav>", 0),
      ("<nav style='position: fixed; inset: 0 20% 0 0'></nav>", 0),
    ])
    func aListScrollsOnlyIfThePointerReachesIt(markup: String, hidden: Int) throws {
      let list = "<style>main { display: block; overflow: auto; position: relative } video { height: 400px }</style>"
      let outcome = try check(page(list + markup), "expect hidden = \(hidden)")
      #expect(outcome.status == 0, "\(outcome.output)")
      #expect(outcome.output.contains("<main#main> cannot be scrolled") == (hidden > 0), "\(outcome.output)")
    }

    @Test(arguments: [("auto", 0), ("none", 1)]) func aListInAFrameScrollsOnlyIfThePointerReachesTheFrame(
      pointerEvents: String, hidden: Int
    ) throws {
      let markup = """
        <iframe id=frame style="position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: \(pointerEvents)"></iframe>
        <script>frame.contentDocument.body.innerHTML = '<div style="height: 850px; overflow: auto"></div>'</script>
        """
      let mount =
        "video.style.cssText = 'display: block; height: 400px'; frame.contentDocument.body.firstChild.append(video)"
      let outcome = try check(page(markup, mount: mount), "expect hidden = \(hidden)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    /// The inner list peeks into the outer one, or lies wholly below what that shows.
    @Test(arguments: [(190, "expect hidden = 0;expect offscreen = 0"), (200, "expect hidden = 0;expect offscreen = 0")])
    func aListWithinAnotherIsNotTakenToBeStuck(room: Int, lines: String) throws {
      let markup = """
        <style>
          main { display: block; width: 500px; height: 200px; padding-top: \(room)px; box-sizing: border-box; overflow: auto }
          div { display: flex; height: 900px; overflow: auto } video { flex: none; width: 300px; height: 200px }
        </style>
        <script>main.innerHTML = "<div></div>"</script>
        """
      let outcome = try check(
        page(markup, mount: "main.firstChild.append(video)"), lines)
      #expect(outcome.status == 0, "\(outcome.output)")
      #expect(!outcome.output.contains("cannot be scrolled"), "\(outcome.output)")
    }

    @Test func aPageThatIsTooWideForAPhoneScrollsToItsEnd() throws {
      let markup =
        "<style>html { overflow: auto } main { height: auto; min-width: 560px; grid: auto-flow 220px / 200px }</style>"
      let outcome = try check(page(markup), "expect hidden = 0;expect face = 220", "--screen iphone-15")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    /// Four rows of 400 in a window of 900, under a bar of 200.
    @Test(
      arguments: ["main { overflow: auto }", "html { overflow: auto } main { height: auto }"],
      [
        (200, 200, "expect covered = 0;expect hidden = 0"),
        (200, 100, "expect covered b = 0;expect covered c = 25%;expect hidden = 0"),
        (400, 0, "expect covered c = 100%;expect hidden = 1"),
      ])
    func aBarCoversOnlyWhatCannotBeScrolledClearOfIt(scrolling: String, call: (bar: Int, room: Int, lines: String))
      throws
    {
      let markup = """
        <style>main { display: block } \(scrolling) video { height: 400px } .c { margin-bottom: \(call.room)px }</style>
        <nav style="position: fixed; inset: auto 0 0; height: \(call.bar)px; background: red"></nav>
        """
      let outcome = try check(page(markup), call.lines + ";expect offscreen = 0")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: [(100, 0), (50, 1)]) func pagesMaySlideInFromBesideTheScreen(step: Int, hidden: Int) throws {
      let markup = """
        <style>body { overflow: hidden } main { width: 200vw; grid: 100% / repeat(4, 50vw) }</style>
        <script type=module>
          Object.assign(main.dataset, { page: 1, pages: 2 });
          const { apply } = gridcall;
          gridcall.apply = (event) => {
            if (event.type !== "turned") return apply(event);
            main.dataset.page = event.page + 1;
            main.style.translate = `${-\(step) * event.page}vw`;
          };
        </script>
        """
      let outcome = try check(page(markup), "expect tiles = 2;expect offscreen = 0;expect hidden = \(hidden)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }
  }
}
