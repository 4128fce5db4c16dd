import Foundation
import GridcallRig

private struct Load {
  let processorShare: Double
  let megabytesPerSecond: Double
  let framesPerSecond: Double

  /// Watches a program for ten seconds from its start, so that decoding counts too.
  init(_ arguments: [String]) throws {
    let length = 10.0
    let pty = try Pty(arguments, columns: 200, rows: 60)
    let start = seconds()
    var (bytes, frames, last) = (0, 0, 0.0)
    while seconds() - start < length {
      guard pty.read(waiting: 0.05) else { continue }
      // A frame is a burst of output after a pause. The first second is start-up.
      if pty.lastByteTime - last > 0.015, pty.lastByteTime - start > 1 { frames += 1 }
      (bytes, last, pty.output) = (bytes + pty.output.count, pty.lastByteTime, [])
    }
    processorShare = 100 * ([pty.process] + pty.process.descendants).map(\.processorSeconds).reduce(0, +) / length
    (megabytesPerSecond, framesPerSecond) = (Double(bytes) / length / 1e6, Double(frames) / (length - 1))
  }
}

func benchVideo() throws {
  let scratch = try Scratch()
  let clips = [
    ("test card", "testsrc2=s=640x360:r=15:d=5"),
    ("all in motion", "mandelbrot=s=1280x720:r=15,crop=640:360:n*4:180,trim=duration=5"),
  ]
  for (name, source) in clips {
    try scratch.makeMedia("\(name).mp4", source: source, options: "-pix_fmt yuv420p")
    let path = "\(scratch.path)/\(name).mp4"
    let mpv = try Load(["mpv", "--no-config", "--really-quiet", "--loop", "--vo=tct", "--vo-tct-256=yes", path])
    let own = try Load([Project.binary, "--media", path])
    Figures.report("\(name): mpv, processor", mpv.processorShare, "%")
    Figures.report("\(name): mpv, output", mpv.megabytesPerSecond, "MB/s")
    Figures.report("\(name): gridcall and its ffmpeg, processor", own.processorShare, "%", atMost: mpv.processorShare)
    Figures.report("\(name): gridcall, output", own.megabytesPerSecond, "MB/s", atMost: mpv.megabytesPerSecond / 3)
    Figures.report("\(name): gridcall, frames", own.framesPerSecond, "a second")
  }

  let talk = try scratch.write(
    "talk.call",
    (["layout gallery", "speak you"] + (1...24).map { "join p\($0)\nspeak p\($0)" }).joined(separator: "\n"))
  let heads = try Load([Project.binary, "--scenario", talk, "--video"])
  Figures.report("25 heads, all talking: processor", heads.processorShare, "%")
  Figures.report("25 heads, all talking: frames", heads.framesPerSecond, "a second")
}
