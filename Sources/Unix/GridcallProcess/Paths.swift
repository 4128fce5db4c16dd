import CGridcallSystem
import GridcallText

/// Taking paths apart and putting them together.
package enum Paths {
  /// Everything up to and including the last slash.
  package static func folder(of path: String) -> String {
    String(path.unicodeScalars.dropLast(name(of: path).unicodeScalars.count))
  }

  /// Everything after the last slash.
  package static func name(of path: String) -> String {
    String(String.UnicodeScalarView(path.unicodeScalars.reversed().prefix { $0 != "/" }.reversed()))
  }

  /// The path with a leading `~/` made the home folder, for paths that no shell has seen.
  package static func expandingHome(_ path: String) -> String {
    guard path.hasPrefix("~/"), let home = Environment.variable("HOME") else { return path }
    return home + path.dropFirst()
  }

  /// The absolute path, without links for as far as it exists.
  package static func resolved(_ path: String) -> String {
    var buffer = [CChar](repeating: 0, count: sys_path_length)
    if sys_real_path(path, &buffer), let real = try? String(name: buffer) { return real }
    let parent = folder(of: path)
    guard path != ".", parent != "/" else { return path }
    return resolved(parent.isEmpty ? "." : String(parent.unicodeScalars.dropLast())) + "/" + name(of: path)
  }

  /// The file that a path leads to through links, even if that file does not exist yet.
  static func followingLinks(_ path: String) throws(Problem) -> String {
    var path = path
    var buffer = [CChar](repeating: 0, count: sys_path_length)
    // Links that lead in a circle fail when the path is opened.
    for _ in 0..<40 {
      guard sys_read_link(path, &buffer) else { break }
      let target = try String(name: buffer)
      path = target.hasPrefix("/") ? target : folder(of: path) + target
    }
    return path
  }

  /// How a scenario saved at `scenario` should name a file. It is relative, so that the two can move together, unless
  /// all that they share is the root.
  package static func reference(to path: String, from scenario: String) -> String {
    let absolute = resolved(expandingHome(path))
    let (file, base): ([Substring], [Substring]) = (
      absolute.split(separator: "/"), resolved(folder(of: scenario) + ".").split(separator: "/")
    )
    let shared = zip(file.dropLast(), base).prefix { $0 == $1 }.count
    return shared == 0
      ? absolute : (Array(repeating: "..", count: base.count - shared) + file[shared...]).joined(separator: "/")
  }
}
