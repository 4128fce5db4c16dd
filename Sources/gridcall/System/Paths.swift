import Glibc

/// Taking paths apart and putting them together.
enum Paths {
  /// Everything up to and including the last slash.
  static func folder(of path: String) -> String {
    String(path.unicodeScalars.dropLast(name(of: path).unicodeScalars.count))
  }

  /// Everything after the last slash.
  static func name(of path: String) -> String {
    String(String.UnicodeScalarView(path.unicodeScalars.reversed().prefix { $0 != "/" }.reversed()))
  }

  /// The path with a leading `~/` made the home folder, for paths that no shell has seen.
  static func expandingHome(_ path: String) -> String {
    guard path.hasPrefix("~/"), let home = getenv("HOME") else { return path }
    return String(cString: home) + path.dropFirst()
  }

  /// The absolute path without links, or the path as it is when it leads nowhere.
  static func resolved(_ path: String) -> String {
    guard let real = realpath(expandingHome(path), nil) else { return path }
    defer { free(real) }
    return String(cString: real)
  }

  /// How a scenario saved at `scenario` should name a file: relative if the file lies below it, so that the two can move.
  static func reference(to path: String, from scenario: String) -> String {
    let (file, base): (String, String) = (resolved(path), resolved(folder(of: scenario) + ".") + "/")
    return file.hasPrefix(base) ? String(file.dropFirst(base.count)) : file
  }
}
