import GridcallRig
import Testing

extension PaintedPageTests {
  /// Videos with a CSS mask.
  @Suite struct Masks: PaintedPageSuite {
    let scratch: Scratch

    init() throws {
      scratch = try Scratch()
      try scratch.write(
        "round.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>")
    }

    @Test(arguments: [(".a", "80%", "<video.a>"), ("main", "100%", "<main#main>")])
    func whatAMaskHidesIsMeasured(selector: String, covered: String, name: String) throws {
      let markup = "<style>\(selector) { mask: linear-gradient(transparent 80%, black 0) }</style>"
      let output = try check(page(markup), "expect covered a = 0").output
      #expect(output.contains("\(covered) of a's picture is hidden by the mask-image of \(name)"), "\(output)")
    }

    @Test(arguments: [
      ("mask: url(missing.svg)", 1), ("mask: url(round.svg) center / cover", 0),
      ("mask: linear-gradient(transparent, transparent)", 1), ("mask: linear-gradient(black 90%, transparent)", 0),
      ("mask: url(missing.svg), linear-gradient(black, black)", 0),
      ("mask: url(#whole)", 0), ("mask: url(#typo)", 1), ("mask: url(#sprite)", 1),
      ("-webkit-mask-box-image: url(missing.svg) 30% fill", 1), ("-webkit-mask-box-image: url(round.svg) 30% fill", 0),
    ])
    func aMaskThatLetsNothingThroughHidesItsVideo(style: String, hidden: Int) throws {
      let markup = """
        <style>.a { \(style) }</style>
        <svg style="position: fixed" height=0><defs><mask id=whole><rect width=999 height=999 fill=white /></mask></defs></svg>
        <svg style="display: none"><mask id=sprite><rect width=999 height=999 fill=white /></mask></svg>
        """
      let outcome = try check(page(markup), "expect hidden = \(hidden)")
      #expect(outcome.status == 0, "\(outcome.output)")
    }

    @Test(arguments: [("*", 0), ("http://other.invalid", 1)]) func aMaskFromAnotherOriginNeedsItsPermission(
      allowed: String, hidden: Int
    ) throws {
      try scratch.write("page.html", page("<style>.a { mask: url(http://127.0.0.1:PORT/round.svg) 0 / cover }</style>"))
      try scratch.write("call.call", "join a\nexpect hidden = \(hidden)\n")
      try scratch.write(
        "serve.js",
        """
        const { readFileSync } = require("fs");
        const server = require("http").createServer(({ url }, response) => {
          const isPage = url === "/";
          response.setHeader("Content-Type", isPage ? "text/html" : "image/svg+xml");
          response.setHeader("Access-Control-Allow-Origin", "\(allowed)");
          response.end(readFileSync(isPage ? "page.html" : "round.svg", "utf8").replace("PORT", server.address().port));
        });
        server.listen(0, "127.0.0.1", () => {
          const address = `http://localhost:${server.address().port}/`;
          require("child_process").spawn("gridcall", ["check", "call.call", "--app", address], { stdio: "inherit" })
            .on("exit", (status) => process.exit(status ?? 3));
        });
        """)
      let outcome = try scratch.run("node serve.js 2>&1")
      #expect(outcome.status == 0, "\(outcome.output)")
    }
  }
}
