import CallProcess
import CallText
import Glibc

/// Finds the pictures and clips that a path stands for.
package enum MediaFiles {
  private static let stillEndings: Set<String> = [
    "jpg", "jpeg", "jfif", "png", "webp", "bmp", "tif", "tiff", "ppm", "pgm", "pam",
  ]
  private static let clipEndings: Set<String> = [
    "mp4", "m4v", "mov", "3gp", "mkv", "webm", "avi", "gif", "apng", "mpg", "mpeg", "mts", "m2ts", "ogv", "wmv", "flv",
    "y4m",
  ]

  /// The file itself, or a folder's pictures and clips in name order. Hidden files and inner folders are passed over.
  package static func list(_ path: String) throws(Problem) -> [String] {
    guard let folder = opendir(path) else {
      guard errno == ENOTDIR, access(path, R_OK) == 0 else { throw Problem("cannot read \(path): \(systemReason())") }
      return [path]
    }
    defer { closedir(folder) }

    let prefix = path.hasSuffix("/") ? path : path + "/"
    var names: [String] = []
    while let entry = readdir(folder) {
      let name = String(
        cString: UnsafeRawPointer(entry).advanced(by: nameOffset).assumingMemoryBound(to: CChar.self))
      var status = stat()
      guard !name.hasPrefix("."), isClip(name) || stillEndings.contains(ending(of: name)) else { continue }
      if stat(prefix + name, &status) != 0 || status.st_mode & S_IFMT == S_IFREG { names.append(name) }
    }
    guard !names.isEmpty else { throw Problem("\(path) holds no pictures or clips, such as .jpg, .png or .mp4 files") }
    return names.sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }.map { prefix + $0 }
  }

  static func isClip(_ path: String) -> Bool { clipEndings.contains(ending(of: path)) }

  /// An entry is only as long as its name, so the name must be read in place.
  private static let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0

  private static func ending(of path: String) -> String {
    path.split(separator: ".").dropFirst().last?.lowercased() ?? ""
  }
}
