import CallSeating

/// What decides who sits where: the library, a team's program or a real page. Pages count from 1.
///
/// The library's `Seating` knows who is in the call whichever it is, so each question comes with it.
protocol SeatSource {
  /// When to be asked again though nothing has happened, in milliseconds.
  var wake: Int? { get }

  func page(in seating: Seating) -> Int

  /// The streams that hold the stage, in seat order.
  func stage(in seating: Seating) -> [StreamKey]

  /// Every stream that the design means to show on some page, in seat order.
  func seated(in seating: Seating) -> [StreamKey]

  func reason(for stream: StreamKey, in seating: Seating) -> SeatReason?

  /// The page in view.
  func pageLayout(in seating: inout Seating) -> PageLayout

  /// The same for the measures. `looks` says whether they need what only a real page's pixels tell.
  func seenPage(in seating: inout Seating, looks: Bool) -> SeenPage
  func survey(in seating: inout Seating) -> PageSurvey

  func countPages(in seating: inout Seating) -> Int

  func findPage(of stream: StreamKey, in seating: inout Seating) -> Int?
}

extension SeatSource {
  func seenPage(in seating: inout Seating, looks: Bool) -> SeenPage { SeenPage(pageLayout(in: &seating)) }
}

/// All that is known of who is shown on some page.
package struct PageSurvey {
  /// The pages that were laid out.
  package let pages: [SeenPage]
  /// The streams that a program has said are on the other pages.
  package var vouchedFor: [StreamKey] = []
}

/// The library's own seats.
struct LibrarySeats: SeatSource {
  var wake: Int? { nil }

  func page(in seating: Seating) -> Int { seating.page + 1 }

  func stage(in seating: Seating) -> [StreamKey] { seating.stage }

  func seated(in seating: Seating) -> [StreamKey] { seating.seated }

  func reason(for stream: StreamKey, in seating: Seating) -> SeatReason? { seating.reason(for: stream) }

  func pageLayout(in seating: inout Seating) -> PageLayout {
    seating.layOut()
    return seating.pageLayout
  }

  func survey(in seating: inout Seating) -> PageSurvey {
    PageSurvey(pages: (0..<seating.countPages()).map { SeenPage(seating.layOut(page: $0)) })
  }

  func countPages(in seating: inout Seating) -> Int { seating.countPages() }

  func findPage(of stream: StreamKey, in seating: inout Seating) -> Int? { seating.findPage(of: stream).map { $0 + 1 } }
}
