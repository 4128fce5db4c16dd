/// One step in the life of a call.
package struct SessionEvent: Equatable, Sendable {
  /// What happened.
  package enum Kind: Equatable, Sendable {
    case connected, disconnected, connectFailed, reconnectFailed, reconnecting, reconnected
    case published, unpublished, publishFailed
    case streamCreated, subscribed, subscribeFailed, streamDestroyed, subscriberRemoved
    case shareStarted, shareEnded, streamStarted, streamEnded
    case subscriberReconnecting, subscriberReconnected
    case videoWarning, videoWarningLifted, videoDisabled, videoEnabled
    case muted, unmuted, cameraOff, cameraOn, shapeChanged, handRaised, handLowered
    case speaking, silent, unheard, dominant
  }

  /// The characters in the longest `delegateName`.
  package static let longestDelegateName: Int = "subscriberVideoDisableWarningLifted:".count

  private static let troubles: Set<Kind> = [
    .disconnected, .connectFailed, .reconnectFailed, .reconnecting, .publishFailed, .subscribeFailed, .unheard,
  ]

  /// What happened.
  package let kind: Kind
  /// When, in milliseconds since the call began.
  package let time: Int
  /// The id of the person concerned.
  package let id: String
  /// That person's name at the time.
  package let name: String
  /// The name of the further stream concerned, if there is one.
  var stream: String = ""

  /// The callback through which OpenTok's iOS SDK reports this, or in brackets the app's own step.
  package var delegateName: String { wording.delegate }

  /// The event in plain words.
  package var summary: String { wording.summary }

  /// The same words with another name.
  package func summary(calling name: String) -> String {
    SessionEvent(kind: kind, time: time, id: id, name: name, stream: stream).summary
  }

  /// Whether the event is a failure that deserves a notice.
  package var isTrouble: Bool {
    Self.troubles.contains(kind)
  }

  private var wording: (delegate: String, summary: String) {
    let isOwn = id == Participant.publisherID
    let role = isOwn ? "publisher" : "subscriber"
    let streams = isOwn ? "publisher" : "session"
    switch kind {
    case .connected: return ("sessionDidConnect:", "connected")
    case .disconnected: return ("sessionDidDisconnect:", "disconnected")
    case .connectFailed: return ("session:didFailWithError:", "could not connect")
    case .reconnectFailed: return ("session:didFailWithError:", "could not reconnect")
    case .reconnecting: return ("sessionDidBeginReconnecting:", "connection lost, reconnecting")
    case .reconnected: return ("sessionDidReconnect:", "reconnected")
    case .published: return ("publisher:streamCreated:", "publishing")
    case .unpublished: return ("publisher:streamDestroyed:", "no longer publishing")
    case .publishFailed: return ("publisher:didFailWithError:", "could not publish")
    case .streamCreated: return ("session:streamCreated:", "\(name) has a stream")
    case .subscribed: return ("subscriberDidConnectToStream:", "\(name) joined")
    case .subscribeFailed: return ("subscriber:didFailWithError:", "could not subscribe to \(name)")
    case .streamDestroyed: return ("session:streamDestroyed:", "\(name)'s stream ended")
    case .subscriberRemoved: return ("(subscriber removed)", "\(name) left")
    case .shareStarted: return ("\(streams):streamCreated:", "\(name) started sharing")
    case .shareEnded: return ("\(streams):streamDestroyed:", "\(name) stopped sharing")
    case .streamStarted: return ("\(streams):streamCreated:", "\(name) started \(stream)")
    case .streamEnded: return ("\(streams):streamDestroyed:", "\(name) stopped \(stream)")
    case .subscriberReconnecting: return ("subscriberDidDisconnectFromStream:", "\(name) is reconnecting")
    case .subscriberReconnected: return ("subscriberDidReconnectToStream:", "\(name) is back")
    case .videoWarning: return ("\(role)VideoDisableWarning:", "\(name): poor network")
    case .videoWarningLifted: return ("\(role)VideoDisableWarningLifted:", "\(name): good network")
    case .videoDisabled: return ("\(role)VideoDisabled:reason:", "\(name): video disabled")
    case .videoEnabled: return ("\(role)VideoEnabled:reason:", "\(name): video enabled")
    case .muted: return ("stream.hasAudio", "\(name) muted")
    case .unmuted: return ("stream.hasAudio", "\(name) unmuted")
    case .cameraOff: return (isOwn ? "(publishVideo off)" : "subscriberVideoDisabled:reason:", "\(name): camera off")
    case .cameraOn: return (isOwn ? "(publishVideo on)" : "subscriberVideoEnabled:reason:", "\(name): camera on")
    case .shapeChanged: return ("stream.videoDimensions", "\(name) changed shape")
    case .handRaised: return ("session:receivedSignalType:", "\(name) raised a hand")
    case .handLowered: return ("session:receivedSignalType:", "\(name) lowered a hand")
    case .speaking: return ("\(role):audioLevelUpdated:", "\(name) started speaking")
    case .silent: return ("\(role):audioLevelUpdated:", "\(name) fell silent")
    case .unheard: return ("(nothing sent)", "\(name) cannot speak while muted or cut off")
    case .dominant: return ("(dominant speaker)", "\(name) became dominant speaker")
    }
  }
}
