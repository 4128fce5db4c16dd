/// The name of a role, such as `"teacher"`.
public struct RoleName: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The name as its bytes.
  package let exact: ExactText

  /// Creates a name.
  public init(_ text: String) { exact = ExactText(text) }

  /// Creates a name from a literal.
  public init(stringLiteral text: String) { self.init(text) }

  /// Creates a name from its bytes.
  package init(exactly name: ExactText) { exact = name }

  /// The name as a string.
  public var text: String { exact.text }

  /// The words that a rule or a line would take for something else.
  package static var reserved: [String] { ["share", "speaker", "stage", "pinned", "hand", "more", "none"] }
}

extension Design {
  /// How the people who have a role are shown.
  public struct Role: Hashable, Sendable {
    /// The name by which events give it.
    public let name: RoleName
    /// Whether their cameras hold the stage. That is no pin, and no viewer can take it away.
    public var holdsStage: Bool = false
    /// Whether their cameras are never cropped.
    public var isWhole: Bool = false
    /// The rank of those among them who have none of their own.
    public var rank: Int = 0
  }
}
