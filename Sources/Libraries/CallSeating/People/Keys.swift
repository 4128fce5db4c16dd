/// Someone in the `Roster`. A person who leaves and joins again gets another key.
package struct PersonKey: Hashable, Sendable {
  let slot: Slot

  /// The person whose screen this is.
  package static var local: PersonKey { PersonKey(slot: .first) }
}

/// A stream in the `Roster`. One that ends and starts again gets another key.
package struct StreamKey: Hashable, Sendable {
  let slot: Slot
}

/// What a stream shows.
package enum StreamKind: Hashable, Sendable {
  case camera, share
}

/// What tells a stream from its owner's others.
package enum StreamName: Hashable, Sendable {
  case firstCamera
  case firstShare
  case further(ExactText)
}
