import CallText
import Glibc

/// Reading and writing whole files.
package enum Files {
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
    let descriptor = path == "-" ? STDIN_FILENO : open(path.systemBytes, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Problem("cannot read \(path): \(systemReason())") }
    defer { if path != "-" { close(descriptor) } }
    var status = stat()
    let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0

    var bytes: [UInt8] = []
    var buffer: [UInt8] = Array(repeating: 0, count: 1 << 16)
    while case let count = Glibc.read(descriptor, &buffer, buffer.count), count != 0 {
      guard count > 0 || errno == EINTR else { throw Problem("cannot read \(path): \(systemReason())") }
      if bytes.count <= checkpoint, bytes.count + count > checkpoint {
        guard isWorthMore(bytes) else { return .pastCheckpoint }
        guard size <= limit else { return .pastLimit }
        bytes.reserveCapacity(size)
      }
      bytes += buffer[..<max(0, count)]
      guard bytes.count <= limit else { return .pastLimit }
    }
    return .whole(bytes)
  }

  /// Writes a file whole or not at all, by way of a neighbour that then takes its name.
  ///
  /// - Returns: False, with nothing written, when the file exists and `replaces` is not set.
  package static func write(_ text: String, to path: String, replaces: Bool) throws(Problem) -> Bool {
    var existing = stat()
    let exists = stat(path.systemBytes, &existing) == 0
    guard exists || errno == ENOENT else { throw Problem("cannot write \(path): \(systemReason())") }
    guard !exists || existing.st_mode & S_IFMT == S_IFREG else {
      throw Problem("cannot write \(path): it is not an ordinary file")
    }
    guard !exists || replaces else { return false }

    // Replacing a link should change the file that it points to.
    let target = Paths.followingLinks(path)
    let draft = "\(Paths.folder(of: target)).gridcall-\(getpid()).tmp".systemBytes
    let descriptor = open(
      draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? existing.st_mode & 0o777 : 0o666)
    guard descriptor >= 0 else { throw Problem("cannot write \(path): \(systemReason())") }
    defer { unlink(draft) }
    if exists {
      // Only root may give a file away, and the mode must not be cut by the umask.
      _ = fchown(descriptor, existing.st_uid, existing.st_gid)
      fchmod(descriptor, existing.st_mode & 0o7777)
    }

    let failure: Int32? = writeAll(text, to: descriptor) ?? (fsync(descriptor) == 0 ? nil : errno)
    close(descriptor)
    if let failure { throw Problem("cannot write \(path): \(systemReason(failure))") }

    // Unlike a rename, a link fails if the name was taken meanwhile. Some file systems have no links.
    if !replaces, link(draft, target.systemBytes) == 0 { return true }
    if !replaces, errno == EEXIST { return false }
    guard rename(draft, target.systemBytes) == 0 else { throw Problem("cannot write \(path): \(systemReason())") }
    return true
  }

  /// Fills the place of any standard stream that is closed, or the next file to be opened would be taken for it. The
  /// stand-in gives nothing and takes nothing, as the closed stream did.
  package static func occupyClosedStreams() {
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
      _ = open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY)
    }
  }

  /// Returns the error that stopped the writing, if one did.
  package static func writeAll(_ text: String, to descriptor: Int32) -> Int32? {
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, errno == EAGAIN {
        var watched = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&watched, 1, -1)
      } else if count < 0, errno != EINTR {
        return errno
      }
      rest = rest.dropFirst(max(0, count))
    }
    return nil
  }
}
