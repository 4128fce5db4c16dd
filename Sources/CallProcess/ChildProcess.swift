import CSystem
import Glibc

/// A program with pipes to it that never block. It ends when this object does, or the process.
package final class ChildProcess {
  /// Why a program could not be started.
  package struct StartFailure: Error {
    /// The system's error number.
    package let code: Int32
  }

  /// How much of standard error is kept, in bytes: the end of it, where the cause of a failure is.
  private static let errorLimit: Int = 16_384

  /// What the program has written and the caller has not yet removed.
  package var output: [UInt8] = []

  private let id: pid_t
  private let isGuarded: Bool
  private var errorOutput: [UInt8] = []
  private var pipes: (input: Int32, output: Int32, error: Int32)
  private var status: Int32?

  /// Starts a program, without a shell.
  ///
  /// - Parameters:
  ///   - arguments: The program, which is looked up in PATH, and its arguments.
  ///   - input: A descriptor to be its standard input; nil for a pipe that `send` feeds.
  ///   - endsDescendants: Whether whatever it starts must end with it too, which takes one more process.
  /// - Throws: `StartFailure`.
  package init(arguments: [String], input: Int32? = nil, endsDescendants: Bool = false) throws(StartFailure) {
    let (toChild, fromChild, errors): (Pipe, Pipe, Pipe) = (Pipe(), Pipe(), Pipe())
    let argv = arguments.map { strdup($0.systemBytes) }
    defer { for argument in argv { free(argument) } }

    let id = spawn_child(argv + [nil], input ?? toChild.read, fromChild.write, errors.write, endsDescendants)
    let code = errno
    for end in [toChild.read, fromChild.write, errors.write] { close(end) }
    guard id > 0 else {
      for end in [toChild.write, fromChild.read, errors.read] { close(end) }
      throw StartFailure(code: code)
    }

    self.id = id
    isGuarded = endsDescendants
    pipes = (toChild.write, fromChild.read, errors.read)
    for end in [pipes.input, pipes.output, pipes.error] { _ = fcntl(end, F_SETFL, O_NONBLOCK) }
  }

  deinit {
    _ = end()
    for end in [pipes.input, pipes.output, pipes.error] where end >= 0 { close(end) }
  }

  /// The descriptors that become readable when there is something for `receive`.
  package var descriptors: [Int32] { [pipes.output, pipes.error].filter { $0 >= 0 } }

  /// Whether the program has closed its standard output, as it does by exiting.
  package var hasClosedOutput: Bool { pipes.output < 0 }

  /// The last lines of standard error.
  package var errorLines: [String] {
    String(decoding: errorOutput, as: UTF8.self).split(whereSeparator: \.isNewline).map(String.init)
  }

  /// Writes as much as the pipe takes, and removes that much. All is removed when nobody is reading any more.
  package func send(_ bytes: inout ArraySlice<UInt8>) {
    let count = bytes.withUnsafeBytes { write(pipes.input, $0.baseAddress, $0.count) }
    bytes = bytes.dropFirst(count >= 0 ? count : errno == EAGAIN || errno == EINTR ? 0 : bytes.count)
  }

  /// Reads what is waiting.
  package func receive() {
    Self.read(&pipes.output, into: &output)
    Self.read(&pipes.error, into: &errorOutput)
    if errorOutput.count > Self.errorLimit { errorOutput.removeFirst(errorOutput.count - Self.errorLimit) }
  }

  /// Sleeps until there is something to receive, or room to send if that is wanted, or the time is up.
  package func wait(milliseconds: Int, wantsToSend: Bool = false) {
    var watched = descriptors.map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
    if wantsToSend { watched.append(pollfd(fd: pipes.input, events: Int16(POLLOUT), revents: 0)) }
    poll(&watched, nfds_t(watched.count), Int32(clamping: max(0, milliseconds)))
  }

  /// Ends the program if it is still running, and returns its exit status: 128 and the signal's number after a signal.
  package func end() -> Int32 {
    if let status { return status }

    var raw: Int32 = 0
    kill(id, isGuarded ? SIGTERM : SIGKILL)
    while waitpid(id, &raw, 0) < 0, errno == EINTR {}
    let status = raw & 0x7F == 0 ? raw >> 8 & 0xFF : 128 + raw & 0x7F
    self.status = status
    return status
  }

  /// Reads a pipe's worth at most, so that a program that floods it cannot hold the caller up.
  private static func read(_ descriptor: inout Int32, into bytes: inout [UInt8]) {
    guard descriptor >= 0 else { return }

    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
      let count = Glibc.read(descriptor, buffer.baseAddress, buffer.count)
      bytes += buffer[..<max(0, count)]
      guard count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR) else { return }
      close(descriptor)
      descriptor = -1
    }
  }
}

/// The two ends of a pipe that children do not inherit.
private struct Pipe {
  let read: Int32
  let write: Int32

  init() {
    var ends: [Int32] = [-1, -1]
    if pipe(&ends) == 0 { for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) } }
    read = ends[0]
    write = ends[1]
  }
}
