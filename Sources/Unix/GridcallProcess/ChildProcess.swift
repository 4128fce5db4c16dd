import CGridcallSystem

/// A program with pipes to it that never block. It ends when this object does, or the process.
package final class ChildProcess {
  /// How much of standard error is kept, in bytes: the end of it, where the cause of a failure is.
  private static let errorLimit: Int = 16_384

  /// What the program has written and the caller has not yet removed.
  package var output: [UInt8] = []

  private let id: Int32
  private let endsDescendants: Bool
  private var errorOutput: [UInt8] = []
  private var pipes: (input: Int32, output: Int32, error: Int32)
  private var status: Int32?

  /// Starts a program, without a shell.
  ///
  /// - Parameters:
  ///   - arguments: The program, which is looked up in PATH, and its arguments.
  ///   - input: A descriptor to be its standard input; nil for a pipe that `send` feeds.
  ///   - endsDescendants: Whether whatever it starts must end with it too, which takes one more process.
  /// - Throws: Why it could not be started.
  package convenience init(arguments: [String], input: Int32? = nil, endsDescendants: Bool = false)
    throws(SystemFailure)
  {
    try self.init(arguments: arguments, endsDescendants: endsDescendants) {
      sys_start_child($0, input ?? $1, $2, $3, endsDescendants)
    }
  }

  /// Starts a browser on its DevTools pipe, with a new folder as its home. That goes when the browser does, even if this
  /// process is killed. `arguments` is given the folder's path.
  package convenience init(browser arguments: (_ home: String) -> [String]) throws(SystemFailure) {
    var path = Array((Paths.resolved(Environment.variable("TMPDIR") ?? "/tmp") + "/gridcall-XXXXXX").utf8CString)
    if case let result = sys_make_temporary_folder(&path), result < 0 { throw SystemFailure(result) }
    try self.init(
      arguments: arguments(path.withUnsafeBytes { String(decoding: $0.dropLast(), as: UTF8.self) }),
      endsDescendants: true
    ) {
      let id = sys_start_browser($0, $1, $2, $3, path)
      if id < 0 { sys_remove_folder(path) }
      return id
    }
  }

  /// `start` is given the arguments, and the child's ends of the pipes for input, output and errors.
  private init(
    arguments: [String], endsDescendants: Bool, start: ([UnsafeMutablePointer<CChar>?], Int32, Int32, Int32) -> Int32
  ) throws(SystemFailure) {
    let (toChild, fromChild, errors): (Pipe, Pipe, Pipe) = (Pipe(), Pipe(), Pipe())
    let id = Self.withPointers(to: arguments) { start($0, toChild.read, fromChild.write, errors.write) }
    for end in [toChild.read, fromChild.write, errors.write] { sys_close(end) }
    guard id > 0 else {
      for end in [toChild.write, fromChild.read, errors.read] { sys_close(end) }
      throw SystemFailure(id)
    }

    self.id = id
    self.endsDescendants = endsDescendants
    pipes = (toChild.write, fromChild.read, errors.read)
    for end in [pipes.input, pipes.output, pipes.error] { sys_never_block(end) }
  }

  deinit {
    _ = end()
    for end in [pipes.input, pipes.output, pipes.error] { sys_close(end) }
  }

  /// Runs a program on this process's own terminal, and returns its exit status, which is 127 if it could not start.
  package static func runInForeground(_ arguments: [String]) -> Int32 {
    withPointers(to: arguments) { sys_run_in_foreground($0) }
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
    let count = bytes.withUnsafeBytes { sys_write(pipes.input, $0.baseAddress, $0.count) }
    bytes = bytes.dropFirst(count >= 0 ? count : -count == sys_would_block ? 0 : bytes.count)
  }

  /// Tells the program that no more input will come.
  package func closeInput() {
    sys_close(pipes.input)
    pipes.input = -1
  }

  /// Reads what is waiting.
  package func receive() {
    Self.read(&pipes.output, into: &output)
    Self.read(&pipes.error, into: &errorOutput)
    if errorOutput.count > Self.errorLimit { errorOutput.removeFirst(errorOutput.count - Self.errorLimit) }
  }

  /// Sleeps until there is something to receive, or room to send if that is wanted, or the time is up.
  package func wait(milliseconds: Int, wantsToSend: Bool = false) {
    Files.wait(for: descriptors, orRoomIn: wantsToSend ? pipes.input : -1, milliseconds: milliseconds)
  }

  /// Ends the program if it is still running, and returns its exit status: 128 and the signal's number after a signal.
  package func end() -> Int32 {
    if let status { return status }

    let status = sys_end_child(id, endsDescendants)
    self.status = status
    return status
  }

  private static func withPointers(to arguments: [String], _ body: ([UnsafeMutablePointer<CChar>?]) -> Int32) -> Int32 {
    let pointers = arguments.map { argument -> UnsafeMutablePointer<CChar>? in
      let bytes = Array(argument.utf8CString)
      let copy = UnsafeMutablePointer<CChar>.allocate(capacity: bytes.count)
      copy.initialize(from: bytes, count: bytes.count)
      return copy
    }
    defer { for pointer in pointers { pointer?.deallocate() } }
    return body(pointers + [nil])
  }

  /// Reads a pipe's worth at most, so that a program that floods it cannot hold the caller up.
  private static func read(_ descriptor: inout Int32, into bytes: inout [UInt8]) {
    guard descriptor >= 0 else { return }

    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
      let count = sys_read(descriptor, buffer.baseAddress, buffer.count)
      bytes += buffer[..<max(0, count)]
      guard count == 0 || (count < 0 && -count != sys_would_block) else { return }
      sys_close(descriptor)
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
    sys_pipe(&ends)
    read = ends[0]
    write = ends[1]
  }
}
