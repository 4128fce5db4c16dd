import CallLayout
import Testing

struct FitTests {
  @Test func fillCropsAndFitLetterboxes() {
    let filled = FitMode.fill.place(.landscape, in: rect(0, 0, 90, 90))
    expectClose(filled.frame, rect(-35, 0, 160, 90))
    #expect(filled.visibleFrame == rect(0, 0, 90, 90))
    #expect(abs(filled.lostShare - 0.4375) < 1e-12)

    let fitted = FitMode.fit.place(.landscape, in: rect(0, 0, 160, 160))
    expectClose(fitted.visibleFrame, rect(0, 35, 160, 90))
    #expect(fitted.lostShare == 0)
  }

  @Test func autoFillsUpToAQuarter() {
    #expect(abs(FitMode.auto.place(.landscape, in: rect(0, 0, 400, 300)).lostShare - 0.25) < 1e-12)
    #expect(FitMode.auto.place(.landscape, in: rect(0, 0, 400, 301)).lostShare == 0)
  }

  @Test func anUnknownShapeIsLandscape() {
    #expect(StreamShape(width: 0, height: 0) == .landscape)
    #expect(StreamShape(width: .nan, height: 1) == .landscape)
    #expect(FitMode.fill.place(.portrait, in: rect(0, 0, .nan, 10)).lostShare == 0)
  }
}
