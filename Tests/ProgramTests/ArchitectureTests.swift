import Foundation
import Rig
import Testing

struct ArchitectureTests {
  @Test func importsRunAsThePageSays() throws {
    let page = try String(contentsOfFile: Project.root + "/docs/architecture.md", encoding: .utf8)
    var allowed: [Substring: Set<Substring>] = [:]
    for row in page.matches(of: #/\n\| `(Call\w+|gridcall)` \|[^|]*\|([^|]*)\|/#) {
      let listed = row.2.matches(of: #/`(\w+)`/#).map(\.1)
      allowed[row.1] = listed.reduce(Set(listed)) { $0.union(allowed[$1] ?? []) }
    }
    #expect(
      allowed.count
        == (try run("ls -d '\(Project.root)'/Sources/Call* | grep -c .").output.split(separator: "\n").compactMap {
          Int($0)
        }.first ?? 0) + 1)

    for (target, modules) in allowed {
      let imports = try run("grep -rhE '^ *import ' '\(Project.root)/Sources/\(target)' | awk '{ print $2 }'").output
        .split(
          separator: "\n")
      #expect(Set(imports).subtracting(modules) == [], "\(target)")
    }
  }
}
