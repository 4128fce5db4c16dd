import CallLayout
import CallText

/// A source of frames from outside the program, such as a team's own layout code.
package protocol LayoutProvider: AnyObject {
  /// Why the provider has stopped answering, if it has.
  var failure: Problem? { get }

  /// Changes whenever earlier answers no longer hold, so that the cache is refilled.
  var generation: Int { get }

  /// One frame for each item, empty for a tile that the layout leaves out; nil once the provider has failed.
  func frames(for items: [LayoutItem], ids: [String], in screen: LayoutSize) -> [LayoutRect]?

  /// Forgets a failure, so that the next request starts afresh.
  func restart()
}

/// Puts a provider behind the engine's contract. While it is failing, the call is laid out as `multiparty`.
struct ProvidedLayout: TileLayout {
  private let provider: (any LayoutProvider)?
  private let generation: Int?
  /// The id of each item, by its tag.
  private let ids: [String]

  init(provider: (any LayoutProvider)?, ids: [String]) {
    (self.provider, generation, self.ids) = (provider, provider?.generation, ids)
  }

  static func == (first: ProvidedLayout, second: ProvidedLayout) -> Bool {
    first.generation == second.generation && first.ids == second.ids
  }

  func arrange(_ items: [LayoutItem], in screen: LayoutSize) -> Arrangement {
    guard let frames = provider?.frames(for: items, ids: items.map { ids[$0.tag] }, in: screen) else {
      return MultipartyLayout().arrange(items, in: screen)
    }
    return Arrangement(frames: frames, contentSize: screen)
  }
}
