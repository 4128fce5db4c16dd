import Foundation
import GridcallRig
import GridcallScenarios
import Testing

struct ArchitectureTests {
  @Test func importsRunAsThePageSays() throws {
    let page = try String(contentsOfFile: Project.root + "/docs/architecture.md", encoding: .utf8)
    let floors = ["Libraries", "Simulator", "Terminal", "Unix"]
    let rows = page.matches(of: #/\n\| (\w+) \| `(Call\w+|[Gg]ridcall\w*)` \|[^|]*\|([^|]*)\|/#)
    let heights = rows.compactMap { floors.firstIndex(of: String($0.1)) }
    #expect(heights.count == rows.count && heights == heights.sorted())
    let folders = try run("cd '\(Project.root)/Sources' && ls -d */* | grep -v -e ^Apple -e ^Web -e /CGridcall").output
    #expect(Set(rows.map { "\($0.1)/\($0.2)"[...] }) == Set(folders.split(separator: "\n")))

    var allowed: [Substring: Set<Substring>] = [:]
    for row in rows {
      let listed = row.3.matches(of: #/`(\w+)`/#).map(\.1)
      #expect(listed.allSatisfy { name in allowed[name] != nil || !rows.contains { $0.2 == name } }, "\(row.2)")
      let modules = listed.reduce(Set(listed)) { $0.union(allowed[$1] ?? []) }
      allowed[row.2] = modules
      let imports = try run("grep -rhE '^ *import ' '\(Project.root)/Sources/\(row.1)/\(row.2)' | awk '{ print $2 }'")
        .output
      #expect(Set(imports.split(separator: "\n")).subtracting(modules) == [], "\(row.2)")
    }
  }
}
