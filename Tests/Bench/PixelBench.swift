import Foundation
import GridcallRig

/// A terminal of 1200 by 700 pixels that says what it can draw when it is asked.
private func start(_ options: [String], language: String) throws -> Pty {
  let pty = try Pty([Project.binary] + options, columns: 120, rows: 35, cell: (10, 20), environment: ["TMUX": nil])
  try pty.wait(for: "\u{1B}[c")
  try pty.send((language == "kitty" ? "\u{1B}_Gi=1;OK\u{1B}\\" : "") + "\u{1B}[?62;4c")
  try pty.wait(for: "\u{1B}\\\u{1B}8")
  pty.read(for: 2)
  return pty
}

private func load(of pty: Pty, for length: Double) -> (kilobytes: Double, processor: Double) {
  var count = 0
  let (before, end) = (pty.process.processorSeconds, seconds() + length)
  while seconds() < end {
    pty.output = []
    pty.read(waiting: 0.01)
    count += pty.output.count
  }
  return (Double(count) / length / 1000, 100 * (pty.process.processorSeconds - before) / length)
}

/// The milliseconds from the key that opens the prompt until its cursor shows, at worst.
private func slowestKey(on pty: Pty) throws -> Double {
  try (0..<30).map { round in
    pty.read(for: 0.1 + 0.007 * Double(round))
    pty.output = []
    let start = seconds()
    try pty.send(":")
    while Data(pty.output).range(of: Data("\u{1B}[?25h".utf8)) == nil, seconds() - start < 5 {
      pty.output = pty.output.suffix(8)
      pty.read(waiting: 0.01)
    }
    defer { pty.output = [] }
    let time = 1000 * (seconds() - start)
    try pty.send("\r")
    return time
  }.max() ?? 0
}

func benchPixels() throws {
  let scratch = try Scratch()
  let talk = try scratch.write("talk.call", (1...11).map { "join p\($0)\n" }.joined() + "speak p1")
  try scratch.makeMedia("photo.png", source: "mandelbrot=s=1280x720", options: "-frames:v 1")
  try scratch.makeMedia(
    "clip.mp4", source: "mandelbrot=s=1280x720:r=15,crop=640:360:n*4:180,trim=duration=5", options: "-pix_fmt yuv420p")

  for language in ["sixel", "kitty"] {
    let heads = load(of: try start(["--scenario", talk, "--video"], language: language), for: 10)
    Figures.report("\(language): 12 people, one speaking: output", heads.kilobytes, "KB/s", atMost: 80)
    Figures.report("\(language): 12 people, one speaking: processor", heads.processor, "%")

    let still = load(of: try start(["--media", scratch.path + "/photo.png"], language: language), for: 3)
    Figures.report("\(language): a photo: output", still.kilobytes, "KB/s", atMost: 0)
    Figures.report("\(language): a photo: processor", still.processor, "%", atMost: 0)

    let pty = try start(["--media", scratch.path + "/clip.mp4"], language: language)
    let clip = load(of: pty, for: 5)
    Figures.report("\(language): a clip that fills the window: output", clip.kilobytes, "KB/s")
    Figures.report("\(language): a clip that fills the window: processor", clip.processor, "%")
    Figures.report("\(language): slowest of 30 keys during that clip", try slowestKey(on: pty), "ms")
  }
}
