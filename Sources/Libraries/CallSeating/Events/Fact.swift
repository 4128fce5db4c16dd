import CallLayout

/// Something that is so of a person or of a tile, until it is said to be otherwise.
///
/// The seating, the web package, scenario lines and generated calls all take a fact from its row.
package enum Fact: CaseIterable, Sendable {
  case muted, hand, role, pinned, whole, subject, receive

  /// All that the libraries know of one fact.
  package struct Row {
    /// The `type` of its event in JavaScript.
    package let name: String
    /// The kind of its values.
    package let form: FactValue.Form
    let keeper: Keeper
    /// What has happened to the person or the tile, for a log.
    package let words: (FactValue) -> String

    /// Whether it may be said of any tile, and not only of a person.
    package var isAboutTile: Bool { if case .stream = keeper { true } else { false } }
  }

  /// Puts a value where the seating reads it. `since` is the time at which that value was first reported.
  enum Keeper {
    case person((inout PersonState, FactValue, _ since: Double) -> Void)
    case stream((inout StreamState, FactValue, _ since: Double) -> Void)
  }

  /// Whether it is the viewer's or the app's own choice, which no SDK would report again after a reconnect.
  package var outlastsReconnect: Bool {
    switch self {
    case .pinned, .whole, .receive: true
    case .muted, .hand, .role, .subject: false
    }
  }

  /// Its value until something is said of it.
  package var plain: FactValue { self == .receive ? .flag(true) : row.form.nothing }

  /// The fact's row.
  package var row: Row {
    switch self {
    case .muted:
      Row(
        name: "muted", form: .flag, keeper: .person { state, value, _ in state.isMuted = value.isOn },
        words: { $0.isOn ? "muted" : "unmuted" })
    case .hand:
      Row(
        name: "hand", form: .flag,
        keeper: .person { state, value, since in state.handRaisedAt = value.isOn ? since : nil },
        words: { $0.isOn ? "raised a hand" : "lowered a hand" })
    case .role:
      Row(
        name: "role", form: .role, keeper: .person { state, value, _ in state.role = value.role },
        words: { $0.role.map { "became " + $0.text } ?? "has no role" })
    case .receive:
      Row(
        name: "receive", form: .flag, keeper: .stream { state, value, _ in state.isReceived = value.isOn },
        words: { $0.isOn ? "is received again" : "is no longer received" })
    case .pinned:
      Row(
        name: "pinned", form: .flag,
        keeper: .stream { state, value, since in state.pinnedAt = value.isOn ? since : nil },
        words: { $0.isOn ? "was pinned" : "was unpinned" })
    case .whole:
      Row(
        name: "whole", form: .flag, keeper: .stream { state, value, _ in state.isWhole = value.isOn },
        words: { $0.isOn ? "was set to be shown whole" : "may be cropped again" })
    case .subject:
      Row(
        name: "subject", form: .box, keeper: .stream { state, value, _ in state.subject = value.box },
        words: { $0.box == nil ? "has no subject" : "has a new subject" })
    }
  }
}

/// What is said of a fact.
package enum FactValue: Hashable, Sendable {
  case flag(Bool)
  /// A part of a picture, in shares of its sides.
  case box(LayoutRect?)
  case role(RoleName?)

  /// A kind of value.
  package enum Form: Sendable {
    case flag, box, role

    fileprivate var nothing: FactValue {
      switch self {
      case .flag: .flag(false)
      case .box: .box(nil)
      case .role: .role(nil)
      }
    }

    /// The value that JavaScript has handed over as numbers.
    package func value(of numbers: [Double]) -> FactValue {
      switch self {
      case .flag: .flag(numbers == [1])
      case .role:
        .role(
          numbers.isEmpty
            ? nil : RoleName(exactly: ExactText(bytes: numbers.map { UInt8(truncatingIfNeeded: $0.asCount) })))
      case .box:
        .box(numbers.count == 4 ? LayoutRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]) : nil)
      }
    }
  }

  /// Whether it is a flag that is on.
  package var isOn: Bool { self == .flag(true) }
  /// The role, if it is one.
  package var role: RoleName? { if case .role(let name) = self { name } else { nil } }

  /// The box, if it is one.
  package var box: LayoutRect? { if case .box(let box) = self { box } else { nil } }
}
