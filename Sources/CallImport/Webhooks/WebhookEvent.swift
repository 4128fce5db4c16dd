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
      let hidden: Bool?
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

  private enum CodingKeys: String, CodingKey {
    case event, sessionId, timestamp, connection, stream, id, createdAt, room, participant, track
    case snakeCreatedAt = "created_at"
  }

  let event: String

  // Vonage's.
  let sessionId: String?
  let timestamp: Scalar?
  let connection: Connection?
  let stream: Stream?

  // LiveKit's.
  let id: Scalar?
  let createdAt: Scalar?
  let snakeCreatedAt: Scalar?
  let room: Room?
  let participant: Participant?
  let track: Track?

  var vendor: ImportFormat? { sessionId != nil ? .vonage : room != nil ? .livekit : nil }

  var callID: String { sessionId ?? room?.sid ?? room?.name?.text ?? "" }

  /// In milliseconds since 1970.
  var time: Int? {
    let value = sessionId != nil ? timestamp?.number : (createdAt ?? snakeCreatedAt)?.number.map { 1000 * $0 }
    return value.flatMap { (0..<1e15).contains($0) ? Int($0.rounded()) : nil }
  }
}
