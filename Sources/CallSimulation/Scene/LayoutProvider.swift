import CallLayout
import CallSeating
import CallText

/// A source of frames from outside the program, such as a team's own layout code.
package protocol LayoutProvider: AnyObject, Sendable {
  /// Why the provider has stopped answering, if it has.
  var failure: Problem? { get }

  /// One frame for each sitter, empty for a tile that the layout leaves out; nil once the provider has failed.
  func answer(for sitters: [Sitter], ids: [String], in screen: LayoutSize) -> [LayoutRect]?

  /// Forgets a failure, so that the next request starts afresh.
  func restart()
}

extension LayoutProvider {
  /// While the provider is failing, the call is laid out as `multiparty`.
  func frames(for sitters: [Sitter], ids: [String], in screen: LayoutSize) -> [LayoutRect] {
    answer(for: sitters, ids: ids, in: screen)
      ?? MultipartyLayout().arrange(sitters.map { LayoutItem(shape: $0.shape) }, in: screen).frames
  }
}
