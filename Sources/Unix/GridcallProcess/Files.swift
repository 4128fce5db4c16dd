import CGridcallSystem
import GridcallText

/// A file that is open for reading, until this object ends.
package final class OpenFile {
  /// The system's number for it.
  package let descriptor: Int32

  /// Opens a file, or takes standard input for `-` if that is allowed. Only that may make the caller wait for a pipe.
  package init(_ path: String, allowsStreams: Bool) throws(SystemFailure) {
    let result = allowsStreams && path == "-" ? Int32(sys_input) : sys_open(path, allowsStreams)
    guard result >= 0 else { throw SystemFailure(result) }
    descriptor = result
  }

  deinit { if descriptor != sys_input { sys_close(descriptor) } }

  /// The bytes in an ordinary file; nil for anything else.
  package var size: Int? {
    let size = sys_file_size(descriptor)
    return size < 0 ? nil : Int(size)
  }

  /// Up to so many bytes from an offset.
  package func bytes(at offset: Int, count: Int) -> [UInt8] {
    Array(unsafeUninitializedCapacity: count) {
      $1 = max(0, sys_read_at(descriptor, $0.baseAddress, count, Int64(offset)))
    }
  }
}

/// Reading and writing whole files, and listing folders.
package enum Files {
  /// How long a save waits for another, in milliseconds. Each takes a few.
  private static let lockPatience: Int = 2000

  /// What reading a file came to.
  package enum Contents {
    case whole([UInt8])
    case pastCheckpoint, pastLimit
  }

  /// Reads a file, or standard input for `-`. One that goes on past `checkpoint` bytes is read further only if
  /// `isWorthMore` says so of its start, and one that is known to pass `limit` is not.
  package static func read(_ path: String, limit: Int, checkpoint: Int, isWorthMore: ([UInt8]) -> Bool) throws(Problem)
    -> Contents
  {
    do throws(SystemFailure) {
      let file = try OpenFile(path, allowsStreams: true)
      var bytes: [UInt8] = []
      var buffer: [UInt8] = Array(repeating: 0, count: 1 << 16)
      while case let count = sys_read(file.descriptor, &buffer, buffer.count), count != 0 {
        guard count > 0 else { throw SystemFailure(count) }
        if bytes.count <= checkpoint, bytes.count + count > checkpoint {
          guard isWorthMore(bytes) else { return .pastCheckpoint }
          guard file.size ?? 0 <= limit else { return .pastLimit }
          bytes.reserveCapacity(file.size ?? 0)
        }
        bytes += buffer[..<count]
        guard bytes.count <= limit else { return .pastLimit }
      }
      return withExtendedLifetime(file) { .whole(bytes) }
    } catch {
      throw Problem("cannot read \(path): \(error.reason)")
    }
  }

  /// Writes a file whole or not at all, by way of a neighbour that then takes its name.
  ///
  /// - Returns: False, with nothing written, when the file exists and `replaces` is not set.
  package static func write(_ text: String, to path: String, replaces: Bool) throws(Problem) -> Bool {
    try write(Array(text.utf8), to: path, replaces: replaces)
  }

  /// The same for bytes.
  package static func write(_ bytes: [UInt8], to path: String, replaces: Bool) throws(Problem) -> Bool {
    // Replacing a link should change the file that it points to.
    let target = try Paths.followingLinks(path)
    let result = sys_write_file(
      target, Paths.folder(of: target), bytes, bytes.count, replaces)
    guard result != 0, -result != sys_file_exists else { return result == 0 }
    let reasons = [sys_not_a_plain_file: "it is not an ordinary file", sys_read_only: "it is read-only"]
    let reason = reasons[-result] ?? SystemFailure(result).reason
    throw Problem("cannot write \(path): \(reason)")
  }

  /// The bytes of an ordinary file of at most a size; nil for anything else.
  package static func contents(of path: String, limit: Int) -> [UInt8]? {
    guard let file = try? OpenFile(path, allowsStreams: false), let size = file.size, size <= limit else { return nil }
    return file.bytes(at: 0, count: size)
  }

  /// Does some work while no other gridcall is saving in a file's folder. The folder is locked, since a save replaces
  /// the file itself.
  package static func whileLocked<Result>(_ path: String, _ work: () throws -> Result) throws -> Result {
    let folder = try? OpenFile(Paths.folder(of: try Paths.followingLinks(path)) + ".", allowsStreams: false)
    let deadline = SteadyClock.now + lockPatience
    // A file system that has no locks gives another error, and is written to without one.
    while let folder, sys_lock(folder.descriptor) == -sys_would_block {
      guard SteadyClock.now < deadline else { throw Problem("another program keeps the folder of \(path) locked") }
      wait(for: [], milliseconds: 5)
    }
    return try withExtendedLifetime(folder, work)
  }

  /// Removes a file, if there is one.
  package static func remove(_ path: String) { sys_remove_file(path) }

  /// Makes a folder and those that it lies in, unless they exist.
  package static func makeFolder(_ path: String) throws(Problem) {
    for end in path.indices.dropFirst().filter({ path[$0] == "/" }) + [path.endIndex] {
      let result = sys_make_folder(String(path[..<end]))
      guard result == 0 else { throw Problem("cannot make \(path): \(SystemFailure(result).reason)") }
    }
  }

  /// The names in a folder, but for inner folders, devices and pipes; nil for a file that can be read.
  package static func names(in path: String) throws(Problem) -> [String]? {
    var code: Int32 = 0
    guard let folder = sys_open_folder(path, &code) else {
      let result = code == sys_not_a_folder ? sys_check_readable(path) : -code
      guard result == 0 else { throw Problem("cannot read \(path): \(SystemFailure(result).reason)") }
      return nil
    }

    var names: [String] = []
    while let name = sys_next_name(folder) { names.append(try String(name: name)) }
    return names.filter { !sys_is_special("\(path)/\($0)") }
  }

  /// Whether a path leads to an ordinary file that can be read.
  package static func isPlainFile(_ path: String) -> Bool { (try? OpenFile(path, allowsStreams: false))?.size != nil }

  /// Whether a program of that name is in PATH.
  package static func hasProgram(_ name: String) -> Bool {
    (Environment.variable("PATH") ?? "/usr/bin").split(separator: ":").contains {
      sys_can_run("\($0)/\(name)")
    }
  }

  /// Sleeps until one of some descriptors can be read, or the milliseconds are up.
  package static func wait(for descriptors: [Int32], orRoomIn writable: Int32 = -1, milliseconds: Int) {
    sys_wait(descriptors, descriptors.count, writable, Int32(clamping: max(0, milliseconds)))
  }
}
