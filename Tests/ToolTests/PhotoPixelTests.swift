import GridcallRig
import Testing

/// Photos in true pixels.
@Suite(.serialized) struct PhotoPixelTests {
  @Test(arguments: ["sixel", "kitty"]) func aPhotoKeepsItsColours(language: String) throws {
    let scratch = try Scratch()
    try scratch.makeMedia(
      "ramp.png", source: "nullsrc=s=256x128,format=gbrp,geq=r=X:g=2*Y:b=128", options: "-frames:v 1")
    let viewing = try Viewing("", "--media \(scratch.path)/ramp.png --screen 400x200 --pixels \(language)", in: scratch)
    try eventually("the photo") { try viewing.look().isEmpty && !viewing.terminal.text.contains("decoding") }

    let (pixels, width) = (viewing.terminal.pixels, viewing.terminal.width)
    let first = try #require(pixels.firstIndex { $0 > 0 })
    let height = try #require(pixels.lastIndex { $0 > 0 }) / width - first / width + 1
    for y in stride(from: 4, to: height - 20, by: 7) {
      for x in stride(from: 4, to: 2 * height - 4, by: 7) {
        let wanted = (128 * x / height) << 16 | (256 * y / height) << 8 | 128
        try #require(isNear(pixels[first + y * width + x], wanted, within: language == "sixel" ? 16 : 4), "\(x), \(y)")
      }
    }
  }

  @Test func autoGoesBackToHalfBlocksOnASlowLink() throws {
    let scratch = try Scratch()
    try scratch.makeMedia("noise.png", source: "nullsrc=s=640x360,geq=random(1)*255", options: "-frames:v 1")
    let viewing = try Viewing("", "--media \(scratch.path)/noise.png", cell: (10, 20), in: scratch)
    let pty = viewing.pty
    try pty.wait(for: "\u{1B}[c")
    try pty.send(Viewing.sixelReply)
    try pty.wait(for: "\u{1B}P")
    try eventually("the photo") { try viewing.look().isEmpty && !viewing.terminal.text.contains("decoding") }

    // From here on at most 15 KB a second are read, and Ctrl-L has the whole picture sent again.
    try pty.send("\u{C}")
    try eventually("half blocks", within: 60) {
      pty.read(waiting: 0.1, limit: 150)
      return String(decoding: pty.output.suffix(200), as: UTF8.self).contains("▄")
    }
  }
}
