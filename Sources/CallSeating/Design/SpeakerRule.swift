/// How audio levels become a dominant speaker. Times are in seconds.
///
/// Of those who have spoken for `delay`, it is the one who began last, so an interruption takes over once and two
/// people talking at once do not trade places. Nobody is replaced within `hold`, or by silence.
public struct SpeakerRule: Hashable, Sendable {
  /// How long someone must speak to become dominant. It keeps a cough from taking the stage.
  public var delay: Double = 1
  /// The least time for which a speaker stays dominant. It keeps the stage from flickering.
  public var hold: Double = 2
  /// The level, from 0 to 1, that speech is louder than. A real microphone is never at 0.
  public var threshold: Double = 0
  /// The longest silence that does not end a turn, such as a breath or a lost packet.
  ///
  /// Until `delay` is reached, such a silence takes back as much time as it lasts, so that typing never adds up to
  /// speech.
  public var gap: Double = 0

  /// Creates the default rule.
  public init() {}
}
