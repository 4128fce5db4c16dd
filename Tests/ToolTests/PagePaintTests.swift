import Foundation
import GridcallRig
import Testing

extension PaintedPageTests {
  /// What counts as seen, covered or cut off.
  @Suite struct Paint: PaintedPageSuite {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    /// Tiles of 360x900.
    @Test(arguments: [
      ("", "camera a off;expect face = 720;expect letterbox = 0"),
      ("video { height: auto }", "expect letterbox >= 77%;expect letterbox <= 78%"),
    ])
    func theCardBehindAVideoIsItsTile(style: String, lines: String) throws {
      let markup = "<style>main { grid: 100% / repeat(4, 25%) } div { background: grey } \(style)</style>"
      let mount = "main.appendChild(document.createElement('div')).append(video)"
      let outcome = try check(page(markup, mount: mount), lines)
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: [("<button>Leave</button>", 20), ("Ana Lima", 0)])
    func theButtonsOnAVideoThatFillsTheWindowCoverIt(content: String, covered: Int) throws {
      let markup = """
        <style>main { display: block; position: relative } p { position: absolute; inset: 80% 0 0; margin: 0; background: red }</style>
        <script>main.innerHTML = "<p>\(content)</p>"</script>
        """
      let outcome = try check(
        page(markup, mount: "if (id === 'a') main.append(video)"), "expect covered a = \(covered)%")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: [
      ("", "expect tiles = 4;expect covered = 0;expect face = 450;shape a 9:16;expect face a = 720"),
      ("<nav data-bar=x style='position: fixed; inset: 0; z-index: -1; background: red'></nav>", "expect covered = 0"),
      ("<div style='position: fixed; inset: 0; background: #0002'></div>", "expect covered = 0"),
      ("<div style='position: fixed; inset: 0; backdrop-filter: blur(1px)'></div>", "expect covered = 0"),
      ("<div style='position: fixed; inset: 0; backdrop-filter: blur(8px)'></div>", "expect hidden = 4"),
      ("<div style='position: fixed; inset: 0; backdrop-filter: brightness(0)'></div>", "expect hidden = 4"),
      (
        "<div style='position: fixed; inset: 0 0 75%; background: red; pointer-events: none'></div>",
        "expect covered a = 50%"
      ),
      (
        "<style>body::after { content: ''; position: fixed; inset: 50% 0 0; background: red }</style>",
        "expect hidden = 2"
      ),
      ("<style>.a { filter: opacity(0) } .b { clip-path: circle(0) }</style>", "expect hidden = 2"),
      (
        "<style>main { display: flex; height: 200px; width: 500px; overflow: auto } video { flex: none; width: 240px }</style>",
        "expect hidden = 0;expect offscreen = 0;expect face = 200;expect visible b;expect visible c = no"
      ),
      (
        "<style>main { display: flex; justify-content: center; width: 200px; overflow: auto } video { flex: none; width: 200px }</style>",
        "expect hidden = 1"
      ),
      (
        "<style>video { object-position: left }</style>",
        "shape a 32:9;subject a 0,0,40%,1;expect cut = 0;subject a 60%,0,40%,1;expect cut = 100%"
      ),
      (
        "<style>.a { box-sizing: border-box; padding-bottom: 300px; border: 25px solid; object-fit: contain }</style>",
        "expect face a = 100;expect smallest = 100"
      ),
      (
        "<style>.a { box-sizing: border-box; padding-bottom: 250px; scale: .5; object-fit: contain }</style>",
        "expect face a = 100"
      ),
      (
        "<style>.a { object-fit: contain; object-position: 180px 50% }</style>", "expect crop a = 25%;expect hidden = 0"
      ),
      (
        "<style>video { backface-visibility: hidden } .a { transform: rotateY(180deg) } .b { rotate: x 180deg } .c { transform: scaleX(-1) }</style>",
        "expect hidden = 2;expect visible c"
      ),
      (
        "<style>main { transform-style: preserve-3d; rotate: 0 1 0.01 180deg } video { backface-visibility: hidden } .a { rotate: y 180deg }</style>",
        "expect hidden = 3;expect visible a"
      ),
      ("<style>video { transform: rotateY(180deg) }</style>", "expect hidden = 0"),
      (
        "<style>nav { position: fixed; inset: 0; background: #0005 }</style><nav></nav><nav style='bottom: 75%'></nav>",
        "expect covered a = 50%;expect covered c = 0"
      ),
      (
        "<style>nav { position: fixed; inset: 0; background: #000 }</style><nav style='opacity: .4'><nav></nav><nav></nav></nav>",
        "expect covered = 0"
      ),
      ("<style>main { background: red } .a { position: relative; z-index: -1 }</style>", "expect hidden = 1"),
      (
        "<style>main::after { content: ''; position: fixed; inset: 50% 0 0; background: red; pointer-events: none }</style>",
        "expect hidden = 2"
      ),
      (
        "<style>main { display: block; overflow: auto; position: relative } video { height: 400px } main::after { content: ''; position: absolute; inset: 1200px 0 auto; height: 400px; background: red }</style>",
        "expect hidden = 1;expect covered c = 100%"
      ),
      (
        "<style>main { display: block; overflow: auto } video { height: 400px } .you { position: fixed; inset: auto 0 0; height: 100px }</style>",
        "expect covered b = 0;expect covered c = 25%"
      ),
      ("<style>body { background: red } .a { position: relative; z-index: -1 }</style>", "expect covered = 0"),
      (
        "<div style='position: fixed; inset: 0 50% 50% 0; box-shadow: 0 0 0 9999px #000c'></div>",
        "expect hidden = 3;expect covered you = 0"
      ),
      (
        "<div style='position: fixed; inset: 0 50% 50% 0; z-index: -1; box-shadow: 0 0 0 9999px #000c'></div>",
        "expect covered = 0"
      ),
      (
        "<style>@keyframes go { 99% { opacity: 1 } to { opacity: 0 } }</style><div style='position: fixed; inset: 0 0 75%; background: red; animation: go 30s forwards'></div>",
        "expect covered a = 50%;wait 20s;expect covered a = 50%;wait 11s;expect covered = 0"
      ),
      (
        "<style>@keyframes show { from, to { opacity: 1 } }</style><div style='position: fixed; inset: 0 0 75%; background: red; opacity: 0; animation: show 4s 3s'></div>",
        "expect covered = 0;wait 5s;expect covered a = 50%;wait 3s;expect covered = 0"
      ),
      (
        "<svg style='position: fixed; inset: 0; pointer-events: none' width=100% height=100%><rect width=100% height=25% /></svg>",
        "expect covered a = 50%;expect covered c = 0"
      ),
      (
        "<svg style='position: fixed; inset: 0' width=100% height=100%><defs><rect width=999 height=999 /></defs><clipPath><rect width=999 height=999 /></clipPath><rect width=999 height=999 fill=none stroke=red /><rect width=999 height=999 fill-opacity=.2 /><path d='M0 0H999V9H9V999H0z' /></svg>",
        "expect covered you > 3%;expect covered you < 3.5%;expect covered c < 1%"
      ),
      (
        "<svg style='display: none'><symbol id=s viewBox='0 0 2 1'><rect width=2 height=1 /></symbol></svg><svg style='position: fixed; inset: 0' width=900 height=450><use href=#s /></svg>",
        "expect covered you = 100%;expect covered c = 0"
      ),
      (
        "<svg style='position: fixed; inset: 0' width=100% height=100%><linearGradient id=o><stop /><stop offset=1 /></linearGradient><linearGradient id=f><stop /><stop offset=1 stop-opacity=0 /></linearGradient><rect width=100% height=25% fill=url(#o) /><rect y=50% width=100% height=50% fill=url(#f) /></svg>",
        "expect covered a = 50%;expect covered c = 0"
      ),
      (
        "<iframe style='position: fixed; inset: 0; width: 100%; height: 25%; border: 0' srcdoc='<body style=background:white>Chat'></iframe>",
        "expect covered a = 50%"
      ),
      (
        "<img style='position: fixed; inset: 0; width: 100%; height: 100%' src='data:image/svg+xml,<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"80\" height=\"80\"><rect width=\"9\" height=\"9\"/></svg>'>",
        "expect covered you > 5%;expect covered you < 5.2%;expect covered c = 0"
      ),
      (
        "<div style='position: fixed; inset: 0; width: 360px; font: 0/0 a'><span style='background: red; padding: 45px 0; line-height: 90px'><b style='display: inline-block; width: 360px'></b><b style='display: inline-block; width: 72px'></b></span></div>",
        "expect covered you = 12%"
      ),
      (
        "<style>@keyframes pulse { from, to { opacity: .2 } 10%, 90% { opacity: 1 } } @keyframes ping { from { opacity: 1 } 10%, to { opacity: 0 } }</style><div style='position: fixed; inset: 0 0 75%; background: red; animation: pulse 2s infinite'></div><div style='position: fixed; inset: 75% 0 0; background: red; animation: ping 2s infinite'></div>",
        "expect covered a = 50%;expect covered c = 0"
      ),
      ("<div style='position: fixed; inset: auto 0 0; border-top: 450px solid'></div>", "expect hidden = 2"),
      (
        "<div style='position: fixed; inset: 0; background: linear-gradient(#0000, #000 20%)'></div>",
        "expect hidden = 2"
      ),
      (
        "<div style='position: fixed; inset: 0; background: gray; mix-blend-mode: hard-light'></div>",
        "expect covered = 0"
      ),
      (
        "<style>.a { object-fit: fill } .b { object-fit: none }</style>",
        "expect crop a = 0;expect face b > 355;expect face b < 365"
      ),
      ("<style>.a { object-view-box: inset(0 25%) }</style>", "expect crop a > 70%;expect crop a < 74%"),
      (
        "<style>video { filter: grayscale(1) brightness(.6); border-radius: 24px }</style>",
        "expect covered = 0;expect crop = 10%"
      ),
      ("<style>.a { scale: -1 1; object-position: left }</style>", "shape a 32:9;subject a 0,0,40%,1;expect cut = 0"),
    ])
    func whatIsPaintedIsWhatCounts(markup: String, lines: String) throws {
      let outcome = try check(page(markup), lines)
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(
      arguments: ["nav", "main::after"],
      [
        ("url(wall.svg)", 4), ("url(watermark.svg)", 0), ("url(missing.svg)", 0),
        ("url(watermark.svg), url(wall.svg)", 4),
        (
          #"url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%"/></svg>')"#,
          4
        ),
        (#"url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" fill="rgb(0,0,0)"/>')"#, 0),
      ])
    func aBackgroundImageCoversOnlyIfItIsOpaque(selector: String, background: (images: String, hidden: Int)) throws {
      for (name, side) in [("wall.svg", 80), ("watermark.svg", 9)] {
        let square = "<rect width='\(side)' height='\(side)'/>"
        try scratch.write(name, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 80 80'>\(square)</svg>")
      }
      let style = "content: ''; position: fixed; inset: 0; background: \(background.images); background-size: cover"
      let outcome = try check(
        page("<style>\(selector) { \(style) }</style><nav></nav>"), "expect hidden = \(background.hidden)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: [("visible", 1), ("hidden", 0)]) func aVideoThatSpillsOutOfItsMarkedTileCounts(
      overflow: String, offscreen: Int
    ) throws {
      let mount = """
        const box = main.appendChild(document.createElement('div')); box.dataset.tile = id; box.append(video);
        box.style.overflow = '\(overflow)'; if (id === 'c') video.style.height = '200%'
        """
      let outcome = try check(page("", mount: mount), "expect offscreen = \(offscreen)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: ["", "border: 2px solid", "border: 2px solid; padding: 1px"])
    func aZoomedVideoIsCroppedByItsTileAndNotCutOff(edge: String) throws {
      let markup = "<style>div { overflow: hidden; width: 370px; height: 130px; \(edge) } video { scale: 1.02 }</style>"
      let mount = "main.appendChild(document.createElement('div')).append(video)"
      let outcome = try check(page(markup, mount: mount), "expect offscreen = 0")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: ["", "<style>main { display: block; overflow: auto } div { height: 900px }</style>"])
    func aTilesOwnPlaceholderCoversItWhileTheCameraIsOn(markup: String) throws {
      let mount = """
        const box = main.appendChild(document.createElement('div')); box.style.position = 'relative';
        box.innerHTML = id === 'a' ? '<b style="position: absolute; inset: 0; background: gray"></b>' : ''; box.append(video)
        """
      let outcome = try check(page(markup, mount: mount), "expect hidden = 1;camera a off;expect hidden = 0")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    /// Each strip takes a fifth of the tile, and holds a button that is as large.
    @Test(arguments: [(2, 0), (3, 60), (5, 100)]) func aTilesOwnButtonsCoverItOnceTheyTakeOverHalf(
      strips: Int, covered: Int
    ) throws {
      let markup =
        "<style>div { position: relative } p, b { position: absolute; inset: 0; margin: 0; background: red }</style>"
      let html = (0..<strips).map { "<p style='top: \(20 * $0)%; height: 20%'><b></b></p>" }.joined()
      let mount = """
        const box = main.appendChild(document.createElement('div')); box.innerHTML = "\(html)"; box.prepend(video)
        """
      let outcome = try check(page(markup, mount: mount), "expect covered = \(covered)%")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test func aTilesOwnLabelCutsASubjectButCoversNothing() throws {
      let mount = """
        const box = main.appendChild(document.createElement('div')); box.style.position = 'relative';
        box.innerHTML = '<b style="position: absolute; inset: 75% 0 0; background: #000"></b>'; box.prepend(video)
        """
      let lines = "subject a 25%,50%,50%,50%;expect covered = 0;expect cut a > 49%;expect cut a < 51%"
      let outcome = try check(page("", mount: mount), lines)
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    /// Each canvas shows the left half of its video, and is drawn by a timer.
    @Test(arguments: ["", "canvas.dataset.tile = id"]) func aVideoThatIsDrawnOnACanvasIsMeasured(mark: String) throws {
      let mount = """
        const canvas = main.appendChild(Object.assign(document.createElement('canvas'), { width: 320, height: 360 }));
        \(mark); video.muted = true; video.play();
        setInterval(() => canvas.getContext('2d').drawImage(video, 0, 0), 50)
        """
      let outcome = try check(page("", mount: mount), "expect hidden = 0;expect crop a > 49%;expect crop a < 51%")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test func aFloatingSelfViewAloneIsNoSmallPicture() throws {
      try scratch.write(
        "page.html", page("", mount: "main.append(video); if (id === 'you') video.dataset.role = 'float'"))
      let outcome = try scratch.run(
        "gridcall check - --app page.html", input: "always smallest >= 100\nwait 1s\njoin a")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test func someoneOnBothStageAndStripCountsByTheLarger() throws {
      let copy =
        "main.append(video); if (id === 'a') Object.assign(document.body.appendChild(video.cloneNode()), { srcObject, style: 'position: fixed; top: 0; z-index: -1; width: 50px; height: 50px' })"
      #expect(try check(page("", mount: copy), "expect tiles = 5;expect face a = 450").status == 0)
    }

    /// Each stream has a colour of its own, so the browser's screenshot tells how much of each is seen.
    @Test(arguments: 1...6) func coveredAgreesWithTheScreenshot(seed: Int) throws {
      var dice = Dice(seed: seed)
      func place(_ sides: ClosedRange<Int>) -> (css: String, area: Int) {
        let (width, height) = (dice.int(sides), dice.int(sides))
        let corner = "left: \(dice.int(0...400 - width))px; top: \(dice.int(0...400 - height))px"
        return (
          "position: absolute; \(corner); width: \(width)px; height: \(height)px; z-index: \(dice.int(0...9))",
          width * height
        )
      }
      let ids = ["you", "a", "b", "c"]
      let tiles = ids.map { _ in place(80...200) }
      let covers = (0..<5).map { _ in
        let paint = dice.pick([
          "background: #fff", "background: #000; pointer-events: none", "background: #fff; visibility: hidden",
          "background: linear-gradient(#fff, #000)", "background: #fff; opacity: 0", "",
        ])
        return "<div style='\(place(30...220).css); \(paint)'></div>"
      }
      let styles = zip(ids, tiles).map { ".\($0) { \($1.css) }" }.joined()
      let rules = ids.map { "expect covered \($0) < 0" }.joined(separator: ";")
      let report = try check(
        page("<style>\(styles)</style>" + covers.joined()), rules, "--screen 400x400 --screenshots new/shots")
      let shares = report.output.matches(of: /got ([\d.]+)%/).compactMap { Double($0.1) }
      try #require(shares.count == ids.count, "\(report.output)")

      try scratch.run("ffmpeg -v error -i new/shots/*.png -f rawvideo -pix_fmt rgb24 pixels")
      let bytes = try Data(contentsOf: URL(fileURLWithPath: scratch.path + "/pixels")).map(Int.init)
      let colors = [[217, 38, 38], [38, 217, 90], [142, 38, 217], [217, 194, 38]]
      for (index, color) in colors.enumerated() {
        let seen = stride(from: 0, to: bytes.count, by: 3).count { start in
          (0..<3).allSatisfy { abs(bytes[start + $0] - color[$0]) < 30 }
        }
        #expect(abs(100 - 100 * Double(seen) / Double(tiles[index].area) - shares[index]) < 1, "\(ids[index])")
      }
    }
  }
}
