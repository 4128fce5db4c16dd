import Foundation
import GridcallRig
import Testing

/// `<call-grid>` in Chromium, from the packed package. One browser at a time is enough for a small machine.
@Suite(.serialized) struct ElementTests {
  private struct Trace: Decodable {
    struct Change: Decodable, Equatable {
      struct Tile: Decodable, Hashable {
        let id: String
        let role: String
        let x: Double
        let y: Double
        let width: Double
        let height: Double
      }

      let time: Double
      let page: Int
      let pages: Int
      let tiles: Set<Tile>
    }

    let changes: [Change]
  }

  @Test(arguments: ["example", "keys", "roles", "pointer", "screen", "reconnect", "call"]) func worksForAPerson(
    test: String
  )
    throws
  {
    let speech = "espeak-ng -w speech.wav 'Good morning everyone, shall we begin with the plan for this week'"
    let outcome = try WebProject.make().run("\(speech) && node element.js \(test)")
    #expect(outcome.output == "ok\n", "\(outcome.errors)")
  }

  @Test(arguments: ["element-streams", "element-touch", "recipes"]) func keepsItsPromises(script: String) throws {
    let outcome = try WebProject.make().run("cp -R '\(Project.root)/.build/react' . && node \(script).js")
    #expect(outcome.output == "ok\n", "\(outcome.errors)")
  }

  /// Debian has React's typings for version 18 only. Those of 19 have their JSX within React's own namespace.
  @Test(arguments: [18, 19]) func theReactRecipeHasTypes(version: Int) throws {
    let project = try WebProject.make()
    try project.write("wrong.tsx", "import * as React from 'react';\n// @ts-expect-error\n<call-grid local={7} />;")
    try project.write(
      "right.tsx",
      """
      import * as React from "react";
      const grid = document.createElement("call-grid");
      const follow = ({ detail }: CustomEvent<{ id: string }[]>) => detail[0].id;
      grid.addEventListener("keydown", (event) => event.key);
      grid.addEventListener("error", (event) => event.message);
      grid.addEventListener("wants", follow, { once: true });
      grid.removeEventListener("wants", follow);
      \(version == 19 ? "<call-grid design={{ gap: 4 }} />;" : "")
      """)
    let adaptation =
      version == 18
      ? #"sed -i 's|"gridcall/react";|"gridcall/react18";|' CallScreen.tsx"#
      : "sed -i 's/^declare global {/declare namespace React {/' node_modules/@types/react/index.d.ts"
    let outcome = try project.run(
      """
      mkdir node_modules/@types && cp -RL /usr/share/nodejs/@types/react node_modules/@types && \(adaptation) &&
      tsc --strict --noEmit --skipLibCheck --jsx react --target es2022 --module node16 CallScreen.tsx right.tsx wrong.tsx
      """)
    #expect(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
  }

  @Test func labelsThatWereCompleteInAnEarlierReleaseStillHaveTheirType() throws {
    let project = try WebProject.make()
    try project.write(
      "labels.ts",
      """
      import type { Labels } from "gridcall/element";
      export const labels: Labels = {
        you: "", screen: "", muted: "", cameraOff: "", hand: "", call: "", hint: "", previous: "", next: "", sound: "",
        more: String, page: String, moved: String,
      };
      """)
    let outcome = try project.run("tsc --strict --noEmit --target es2022 --module node16 labels.ts")
    #expect(outcome.status == 0, "\(outcome.output)\(outcome.errors)")
  }

  @Test func loadsFromABundleOrSaysWhyNot() throws {
    let outcome = try WebProject.make().run("node loading.js")
    #expect(outcome.output == "ok\n", "\(outcome.errors)")
    #expect(!outcome.errors.contains("WARNING"))
  }

  @Test(arguments: ["iphone-15", "laptop"]) func showsTheProgramsOwnFramesAndKeepsItsRules(screen: String) throws {
    let project = try WebProject.make()
    var dice = Dice(seed: screen.count)
    var lines = ["set screen=\(screen)"]
    var present: [String] = []
    for number in 1...60 {
      let id = present.isEmpty ? "you" : dice.pick(present)
      let isOn = dice.pick(["on", "off"])
      let others = [
        "leave \(id)", "share \(id) \(isOn)", "camera \(id) \(isOn)", "camera \(id)/desk on", "hand \(id) \(isOn)",
        "speak \(id)", "quiet \(id)", "pin \(id)", "unpin \(id)", "page \(dice.int(1...2))", "move \(id) 2", "rotate",
      ]
      let isJoin = id == "you" || dice.int(0...2) == 0
      lines += [
        "wait 700ms", isJoin ? "join p\(number) shape=\(dice.pick(["16:9", "9:16", "4:3"]))" : dice.pick(others),
      ]
      if isJoin { present.append("p\(number)") }
      if lines.last == "leave \(id)" { present.removeAll { $0 == id } }
    }
    try project.write("call.call", lines.joined(separator: "\n"))

    let traces = try ["--scale 1", "--app Pages/grid.html --standalone"].map { options in
      let outcome = try project.run("gridcall trace call.call --design standard --format json \(options)")
      try #require(outcome.status == 0, "\(outcome.errors)")
      let changes = try JSONDecoder().decode(Trace.self, from: Data(outcome.output.utf8)).changes
      // The two may differ in which changes they think worth telling.
      return zip(changes, [nil] + changes).filter { $0.tiles != $1?.tiles }.map(\.0)
    }
    #expect(traces[0].count > 20)
    #expect(traces[1] == traces[0])
    let check = try project.run("gridcall check call.call --design standard --app Pages/grid.html --standalone")
    #expect(check.status == 0, "\(check.output)\(check.errors)")
  }

  @Test func theGuidesPageShowsACallAndWithoutItsSizeIsToldWhyNot() throws {
    let project = try WebProject.make()
    let guide = try String(contentsOfFile: Project.root + "/docs/guide.md", encoding: .utf8)
    for block in guide.matches(of: /title="(.*)"\n([^`]*)```/) { try project.write(String(block.1), String(block.2)) }
    let bundling = try #require(guide.firstMatch(of: /esbuild main.js .*/)).output
    let build = try project.run("gridcall export standard --format js > design.js && \(bundling)")
    try #require(build.status == 0, "\(build.errors)")

    let call = "join ana\nexpect visible ana\nexpect visible you"
    let shown = try project.run("gridcall check - --app index.html", input: call)
    #expect(shown.status == 0, "\(shown.output)\(shown.errors)")

    try project.run(#"sed 's/ style="[^"]*"//' index.html > flat.html"#)
    let flat = try project.run("gridcall check - --app flat.html", input: call)
    #expect(flat.status == 2)
    #expect(flat.errors.contains("the <call-grid> has no size"), "\(flat.output)\(flat.errors)")
  }
}
