/// How audio levels become a dominant speaker. Times are in seconds. Nobody is replaced by silence.
public struct SpeakerRule: Hashable, Sendable {
  /// Who wins when several speak.
  public enum Kind: Hashable, Sendable {
    /// Of those who have spoken for `delay`, the one who began last. So an interruption takes over once, and two people
    /// talking at once do not trade places.
    case latest
    /// The holder, for as long as they speak, unless someone who began later goes on for `barge`. While the holder is
    /// silent, as `latest`.
    case floor
  }

  /// Who wins when several speak.
  public var kind: Kind = .floor
  /// How long someone must speak to become dominant; nil for 1 under `latest` and 0.7 under `floor`. It keeps a cough
  /// from taking the stage.
  public var delay: Double?
  /// The least time for which a speaker stays dominant; nil for 2 under `latest` and 1 under `floor`. It keeps the
  /// stage from flickering.
  public var hold: Double?
  /// How long someone must talk over the holder to take the stage, under `floor`.
  public var barge: Double = 3
  /// The level, from 0 to 1, that speech is louder than, whether or not the rule adapts.
  public var threshold: Double = 0
  /// Whether speech must also stand out from each person's own noise. A quiet voice is then heard, and a fan is not.
  public var adapts: Bool = true
  /// The longest silence that does not end a turn, such as a breath or a lost packet.
  ///
  /// Until `delay` is reached, such a silence takes back as much time as it lasts, so that typing never adds up to
  /// speech.
  public var gap: Double = 0.3

  /// Creates the default rule.
  public init() {}
}
