/// The part that a tile plays in its layout.
public enum TileRole: Hashable, CaseIterable, CustomStringConvertible, Sendable {
  /// One among equals.
  case grid
  /// The big tile, or one of several that share its place.
  case stage
  /// A tile beside the stage.
  case strip
  /// A tile that lies over the others.
  case float

  /// The role's name, as gridcall's reports and the web package have it.
  public var name: String {
    switch self {
    case .grid: "grid"
    case .stage: "stage"
    case .strip: "strip"
    case .float: "float"
    }
  }

  /// The role's name.
  public var description: String { name }
}
