import GridcallProcess
import GridcallText

/// Finds the pictures and clips that a path stands for.
package enum MediaFiles {
  private static let stillEndings: Set<String> = [
    "jpg", "jpeg", "jfif", "png", "webp", "bmp", "tif", "tiff", "ppm", "pgm", "pam",
  ]
  private static let clipEndings: Set<String> = [
    "mp4", "m4v", "mov", "3gp", "mkv", "webm", "avi", "gif", "apng", "mpg", "mpeg", "mts", "m2ts", "ogv", "wmv", "flv",
    "y4m",
  ]

  /// The file itself, or a folder's pictures and clips in name order, with a note on the files that it skips. Hidden
  /// files and inner folders are passed over.
  package static func list(_ path: String) throws(Problem) -> (files: [String], note: String?) {
    guard let entries = try Files.names(in: path) else { return ([path], nil) }

    let prefix = path.hasSuffix("/") ? path : path + "/"
    var names: [String] = []
    var skipped: [String] = []
    for name in entries where !name.hasPrefix(".") {
      if isClip(name) || stillEndings.contains(ending(of: name)) { names.append(name) } else { skipped.append(name) }
    }

    let kinds = Set(skipped.map(ending)).sorted().prefix(5).map { $0.isEmpty ? "no ending" : "." + $0 }
    let note = "skipped \(skipped.count.counting("file")) of a kind that is not read (\(kinds.joined(separator: ", ")))"
    guard !names.isEmpty else {
      throw Problem(
        "\(path) holds no pictures or clips, such as .jpg, .png or .mp4 files" + (skipped.isEmpty ? "" : "; \(note)"))
    }
    let sorted = names.map { (key: sortKey($0), name: $0) }.sorted { ($0.key, $0.name) < ($1.key, $1.name) }
    return (sorted.map { prefix + $0.name }, skipped.isEmpty ? nil : "\(path): \(note)")
  }

  /// The name in lower case with each number padded to one length, so that 2 comes before 10.
  private static func sortKey(_ name: String) -> String {
    var key = ""
    var digits = ""
    for character in name.lowercased() + " " {
      guard !("0"..."9").contains(character) else {
        digits.append(character)
        continue
      }
      if !digits.isEmpty { key += String(repeating: "0", count: max(0, 24 - digits.count)) + digits }
      digits = ""
      key.append(character)
    }
    return key
  }

  static func isClip(_ path: String) -> Bool { clipEndings.contains(ending(of: path)) }

  private static func ending(of path: String) -> String {
    path.split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }
}
