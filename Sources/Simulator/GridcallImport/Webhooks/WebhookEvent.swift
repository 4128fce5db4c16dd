/// The fields of a Vonage or a LiveKit event that seating needs. Tokens, addresses and an app's data are never read.
struct WebhookEvent: Decodable {
  /// A value that logs write as a string or as a number.
  struct Scalar: Decodable {
    let text: String

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      text =
        try (try? value.decode(String.self)) ?? (try? String(value.decode(Int64.self)))
        ?? String(value.decode(Double.self))
    }

    var number: Double? { Double(text).flatMap { $0.isFinite ? $0 : nil } }
  }

  struct Connection: Decodable {
    let id: String?
  }

  struct Stream: Decodable {
    let id: String?
    let connection: Connection?
    let name: Scalar?
    let videoType: String?
  }

  struct Room: Decodable {
    let sid: String?
    let name: Scalar?
  }

  struct Participant: Decodable {
    struct Permission: Decodable {
      private enum CodingKeys: String, CodingKey {
        case hidden, agent, canSubscribe, canPublish
        case snakeCanSubscribe = "can_subscribe"
        case snakeCanPublish = "can_publish"
      }

      let hidden: Bool?
      let agent: Bool?
      private let canSubscribe: Bool?
      private let canPublish: Bool?
      private let snakeCanSubscribe: Bool?
      private let snakeCanPublish: Bool?

      /// LiveKit leaves out what is false.
      var canOnlyWatch: Bool { (canSubscribe ?? snakeCanSubscribe) == true && (canPublish ?? snakeCanPublish) != true }
    }

    let sid: String?
    let identity: Scalar?
    let name: Scalar?
    let kind: Scalar?
    let permission: Permission?
  }

  struct Track: Decodable {
    let sid: String?
    let type: Scalar?
    let source: Scalar?
    let width: Scalar?
    let height: Scalar?
    let muted: Bool?
  }

  /// Only which call an event is of, which is all that is read of other calls' events.
  struct Address: Decodable {
    let event: Scalar?
    let sessionId: String?
    let room: Room?

    var vendor: ImportFormat? { sessionId != nil ? .vonage : room != nil ? .livekit : nil }

    /// Whether it is about a call's people or its life, unlike the callbacks of archives, broadcasts and ingresses.
    var isOfTheCall: Bool {
      ["connection", "stream", "session", "participant", "track", "room"].contains {
        event?.text.hasPrefix($0) != false
      }
    }

    var callID: String { sessionId ?? room?.sid ?? room?.name?.text ?? "" }
  }

  private enum CodingKeys: String, CodingKey {
    case event, timestamp, connection, stream, id, createdAt, participant, track
    case snakeCreatedAt = "created_at"
  }

  let event: String

  // Vonage's.
  let timestamp: Scalar?
  let connection: Connection?
  let stream: Stream?

  // LiveKit's.
  let id: Scalar?
  let createdAt: Scalar?
  let snakeCreatedAt: Scalar?
  let participant: Participant?
  let track: Track?

  /// In milliseconds since 1970. Vonage counts in those and LiveKit in seconds, unless a logger has changed that.
  func time(as format: ImportFormat) -> Int? {
    guard let value = (format == .vonage ? timestamp : createdAt ?? snakeCreatedAt)?.number, (0..<1e14).contains(value)
    else { return nil }
    let isSeconds = format == .vonage ? (1e9..<1e10).contains(value) : value < 1e11
    return Int((isSeconds ? 1000 * value : value).rounded())
  }
}
