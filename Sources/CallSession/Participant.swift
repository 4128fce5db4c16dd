/// Someone in the call: the publisher, or the owner of a stream that the publisher subscribes to.
package struct Participant: Equatable, Sendable {
  /// The id of the publisher, who is the user.
  package static let publisherID: String = "you"

  /// What makes this person the same person; names may repeat and change.
  package let id: String
  /// Counts the people in the order in which they first joined; the publisher is 0.
  package let arrival: Int
  /// The name to show.
  package internal(set) var name: String
  /// Whether the microphone is off.
  package internal(set) var isMuted: Bool = false
  /// Whether the camera is on.
  package internal(set) var isCameraOn: Bool = true
  /// Whether a second stream carries this person's screen.
  package internal(set) var isSharing: Bool = false
  /// The audio level, from 0 (silent) to 1.
  package internal(set) var level: Double = 0
  /// The state of this person's network.
  package internal(set) var link: Link = .good
  /// When the link was lost, in milliseconds, for as long as it is.
  package internal(set) var lostAt: Int?
  /// Whether publishing (for the publisher) or subscribing (for anyone else) has failed.
  package internal(set) var hasFailed: Bool = false
  /// When this person last fell silent, in milliseconds; nil if they never spoke.
  package internal(set) var lastSpoke: Int?

  /// Whether this is the user.
  package var isPublisher: Bool { arrival == 0 }
  /// Whether sound is coming from this person.
  package var isSpeaking: Bool { level > 0 }
  /// Whether anything that this person said would be heard.
  package var canSpeak: Bool { !isMuted && link != .lost && !hasFailed }
}

/// The network conditions that a command can set.
package enum NetworkQuality: String, CaseIterable, Sendable {
  case good, poor, lost
}

/// What the network has done to a stream.
package enum Link: Sendable {
  case good
  /// Poor, with a warning that video may go.
  case poor
  /// Poor for long enough that only audio is sent.
  case audioOnly
  /// Reconnecting, in the same seat.
  case lost
}
