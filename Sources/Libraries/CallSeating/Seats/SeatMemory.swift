/// How a call was seated at one moment, so that everyone can return there.
struct SeatMemory: Sendable {
  /// The places that the streams had. One that is not here has not changed its place since.
  var places: [StreamKey: SeatOrder.Place] = [:]
  private(set) var stage: Stage
  let yields: Bool
  private(set) var wanted: [StreamKey]
  let page: Int
  private(set) var leftBehind: [StreamKey]
  let hasFollowed: Bool
  /// Nil where the present frames are to be gone on from.
  var frames: FrameCache?

  init(of chart: SeatingChart, view: PageInView, frames: FrameCache) {
    stage = chart.stage
    yields = chart.yields
    wanted = chart.wanted
    page = view.number
    leftBehind = view.leftBehind
    hasFollowed = view.hasFollowed
    self.frames = frames
  }

  /// The same for streams that have ended and started again, and so have other keys.
  func renaming(_ newKeys: [StreamKey: StreamKey]) -> SeatMemory {
    func renamed(_ stream: StreamKey) -> StreamKey { newKeys[stream] ?? stream }
    var memory = self
    memory.places = [:]
    for (stream, place) in places { memory.places[renamed(stream)] = place }
    memory.stage = stage.renaming(renamed)
    memory.wanted = wanted.map(renamed)
    memory.leftBehind = leftBehind.map(renamed)
    memory.frames?.rename(renamed)
    return memory
  }
}
