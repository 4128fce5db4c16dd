import GridcallRig
import Testing

struct WrittenPageTests {
  @Test func thePagesWorkInABrowserAndKeepTextAsText() throws {
    let scratch = try Scratch()
    let name = "</script><img src=x onerror=window.hacked=1>"
    try scratch.write("package.json", #"{"type": "module"}"#)
    try scratch.write("old.call", "layout grid\ntarget screens=phone,laptop people=1..1\nalways tiles <= 1")
    try scratch.write("new.call", "layout grid page-size=1\ntarget screens=phone,laptop people=1..1")
    try scratch.write(
      "call.call",
      """
      join a name="\(name)"
      join b name="Ben Okafor"
      wait 1s
      say "\(name)"
      hand a on
      leave b
      wait 1s
      """)
    let outcome = try scratch.run(
      """
      gridcall review old.call call.call -n 2 --calls 2 > review.html
      gridcall diff old.call new.call call.call --calls 1 --format html > diff.html
      gridcall sweep --design old.call -n 1..2 --format html > sweep.html
      gridcall trace call.call --layout grid --screen phone,laptop --format html > replay.html
      cp '\(Project.root)'/Tests/Web/*.js . && node pages.js
      """)
    #expect(outcome.output == "ok\n", "\(outcome.errors)")
  }
}
