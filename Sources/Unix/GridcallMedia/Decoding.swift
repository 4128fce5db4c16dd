import GridcallProcess
import GridcallText

/// One run of ffmpeg on one file.
final class Decoding {
  /// What to say when ffmpeg is not there.
  static let missingDecoder: Problem = Problem(
    "pictures and clips need ffmpeg; on Debian or Ubuntu, run: sudo apt-get install ffmpeg")

  /// Formats that hold their own pictures. Playlists are left out, since they can name other files and addresses.
  private static let formats: String =
    "mov,matroska,avi,gif,apng,mpeg,mpegts,ogg,asf,flv,yuv4mpegpipe,mjpeg,jpeg_pipe,png_pipe,webp_pipe,bmp_pipe,"
    + "tiff_pipe,ppm_pipe,pgm_pipe,pam_pipe,gif_pipe"
  /// How long ffmpeg may go without giving a frame, in milliseconds.
  private static let patience: Int = 30_000

  let path: String
  let isClip: Bool
  let process: ChildProcess
  /// Whether any frame has been taken into the library.
  var hasDelivered: Bool = false
  private(set) var deadline: Int = SteadyClock.now + patience

  /// Starts on the first frame of a file, or with a rate, on all its frames. Each fits in a square of `side` pixels.
  init(path: String, side: Int, framesPerSecond: Int?, isOpaque: Bool) throws(Problem) {
    // Opening it here means that ffmpeg never sees the name, in which it would read colons, dashes and percent signs.
    let file: OpenFile
    do { file = try OpenFile(path, allowsStreams: false) } catch { throw Problem(error.reason) }
    defer { withExtendedLifetime(file) {} }
    guard file.size != nil else { throw Problem("it is not an ordinary file") }

    let header = try PictureHeader(file: file)

    // Transparent pixels are laid over black before scaling, which would otherwise mix their hidden colour in.
    let flatten = header.isOpaque || isOpaque ? "" : "format=gbrap,premultiply=inplace=1,"
    let scale = flatten + "scale='max(1,min(\(side),\(side)*dar))':'max(1,min(\(side),\(side)/dar))':flags=area"
    var arguments = ["ffmpeg", "-nostdin", "-hide_banner", "-nostats", "-threads", "1", "-filter_threads", "1"]
    if let format = header.format { arguments += ["-f", format] }
    arguments += [
      "-protocol_whitelist", "file", "-format_whitelist", Self.formats, "-i", "file:/dev/stdin", "-map", "0:v:0",
    ]
    if let framesPerSecond {
      arguments += ["-vf", "fps=\(framesPerSecond),\(scale)"]
    } else {
      arguments += ["-vf", "showinfo=checksum=0,\(scale)", "-frames:v", "1"]
    }
    arguments += ["-threads", "1", "-f", "image2pipe", "-c:v", "ppm", "-pix_fmt", "rgb24", "pipe:1"]
    do {
      process = try ChildProcess(arguments: arguments, input: file.descriptor)
    } catch {
      throw error.isMissing ? Self.missingDecoder : Problem("ffmpeg could not start: \(error.reason)")
    }
    self.path = path
    isClip = framesPerSecond != nil
  }

  var isOver: Bool { process.descriptors.isEmpty || SteadyClock.now >= deadline }

  /// The whole frames that have arrived since the last call.
  func takeFrames() -> [Frame] {
    process.receive()
    var frames: [Frame] = []
    while let frame = takeFrame() { frames.append(frame) }
    if !frames.isEmpty { deadline = SteadyClock.now + Self.patience }
    return frames
  }

  /// Why no frame came.
  var failure: String {
    if SteadyClock.now >= deadline { return "ffmpeg gave no picture in 30 s" }
    let said = process.errorLines.joined(separator: "\n")
    if said.contains("not on whitelist") { return "it is of a format that gridcall does not read" }
    if said.contains("Decoder (codec") || said.contains("no decoder") { return "this ffmpeg has no decoder for it" }
    return said.contains("matches no streams") ? "it has no picture" : "it is damaged, or not a picture or a clip"
  }

  /// Whether the first frame had no transparency, so that the rest need not be searched for any.
  var isOpaque: Bool {
    let format = frameInfo.first { $0.hasPrefix("fmt:") }?.dropFirst(4) ?? ""
    return format.hasPrefix("yuv") && !format.hasPrefix("yuva")
  }

  private var frameInfo: [Substring] {
    process.errorLines.first { $0.hasPrefix("[Parsed_showinfo") && $0.contains(" s:") }?.split(separator: " ") ?? []
  }

  /// The size as displayed. ffmpeg has turned the picture by now, where ffprobe would give the size as stored.
  var displaySize: (width: Int, height: Int)? {
    let words = frameInfo
    func pair(_ prefix: String, _ separator: Character) -> (Int, Int)? {
      let terms: [Int] =
        words.first { $0.hasPrefix(prefix) }?.dropFirst(prefix.count).split(separator: separator).compactMap {
          Int32($0).map(Int.init)
        } ?? []
      return terms.count == 2 && terms[0] > 0 && terms[1] > 0 ? (terms[0], terms[1]) : nil
    }
    guard let size = pair("s:", "x") else { return nil }
    let pixelShape: (Int, Int) = pair("sar:", "/") ?? (1, 1)
    return (size.0 * pixelShape.0, size.1 * pixelShape.1)
  }

  /// A PPM file is three lines of header, with the size on the second, and then the pixels.
  private func takeFrame() -> Frame? {
    let header = process.output.prefix(32).split(
      separator: 0x0A, maxSplits: 3, omittingEmptySubsequences: false)
    guard header.count == 4 else { return nil }

    let size: [Int] = header[1].split(separator: 0x20).compactMap {
      UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init)
    }
    guard size.count == 2, case let end = header[3].startIndex + size[0] * size[1] * 3, end <= process.output.count
    else { return nil }

    let frame = Frame(width: size[0], height: size[1], bytes: Array(process.output[header[3].startIndex..<end]))
    process.output.removeFirst(end)
    return frame
  }
}
