import CallLayout
import CallSeating

/// One setting as `design.js` writes it: a number for its key, and up to four for its value. NaN stands for null.
struct Instruction: Equatable, Sendable {
  /// In the order of `KEYS` in `design.js`.
  enum Key: Int {
    case layout, selfView, fit, pageSize, minimumTile, gap, flow, columns, padding, inset, placement, seats, stacks
    case bring, stagesSelf, cameraOff, overflow, lastPage, floatCorner, floatSize, direction, scale
    case speaker, speakerDelay, speakerHold, speakerBarge, speakerThreshold, speakerGap, bar, condition, then
  }

  let key: Key?
  let values: SIMD4<Double>

  /// Reads a count and then so many instructions.
  static func list(from cursor: inout Cursor) -> [Instruction] {
    (0..<cursor.whole()).map { _ in
      Instruction(
        key: Key(rawValue: cursor.whole()),
        values: SIMD4(cursor.number(), cursor.number(), cursor.number(), cursor.number()))
    }
  }

  var optional: Double? { values[0].isNaN ? nil : values[0] }

  func pick<Value>(_ options: [Value], by index: Int = 0) -> Value {
    options[min(values[index].asCount, options.count - 1)]
  }
}

extension Design {
  mutating func follow(_ instructions: ArraySlice<Instruction>) {
    var rest = instructions
    var conditions: [Condition] = []
    while let instruction = rest.popFirst() {
      let values = instruction.values
      switch instruction.key {
      case .condition:
        let quantity: Quantity = instruction.pick([.people, .shares, .pins, .width, .height])
        conditions.append(Condition(quantity, outcomes: values[1].asCount, values[2]))
      case .then:
        let carried = rest.prefix(values[0].asCount)
        when(conditions) { $0.follow(carried) }
        conditions = []
        rest = rest.dropFirst(carried.count)
      case .bar:
        // JavaScript keeps the names, and numbers them.
        let key = [UInt8(truncatingIfNeeded: values[0].asCount)]
        if values[1].isNaN {
          removeBar(key: key)
        } else {
          setBar(
            Bar(
              "", key: key, edge: instruction.pick([.top, .bottom, .left, .right], by: 1), thickness: values[2],
              isOverlay: values[3] == 1))
        }
      default: set(instruction)
      }
    }
  }

  private mutating func set(_ setting: Instruction) {
    let value = setting.values[0]
    switch setting.key {
    case .layout: layout = setting.pick([.multiparty, .gallery, .spotlight, .waterfall, .photoWall])
    case .selfView: selfView = setting.pick([.tile, .float, .hide])
    case .fit: fit = setting.pick([.auto, .fill, .fit])
    case .pageSize: pageSize = setting.optional?.asCount
    case .minimumTile: minimumTile = setting.optional.map { LayoutSize(width: $0, height: setting.values[1]) }
    case .gap: gap = value
    case .flow: flow = setting.pick([.rows, .auto])
    case .columns: columns = setting.optional?.asCount
    case .padding: padding = setting.optional
    case .inset: inset = value
    case .placement: placement = setting.pick([.inTurn, .shortest])
    case .seats: seats = setting.pick([.inOrder, .steady])
    case .stacks: stacks = value == 1
    case .bring: bring = Bring(rawValue: value.asCount)
    case .stagesSelf: stagesSelf = value == 1
    case .cameraOff: cameraOff = setting.pick([.tile, .last, .hide])
    case .overflow: overflow = setting.pick([.pages, .count])
    case .lastPage: lastPage = setting.pick([.grow, .match])
    case .floatCorner: floatCorner = setting.pick([.bottomRight, .bottomLeft, .topRight, .topLeft, .auto])
    case .floatSize: floatSize = setting.optional
    case .direction: direction = setting.pick([.leftToRight, .rightToLeft])
    case .scale: scale = setting.optional
    case .speaker: speaker.kind = setting.pick([.latest, .floor])
    case .speakerDelay: speaker.delay = setting.optional
    case .speakerHold: speaker.hold = setting.optional
    case .speakerBarge: speaker.barge = value
    case .speakerThreshold: speaker.threshold = value
    case .speakerGap: speaker.gap = value
    case .bar, .condition, .then, nil: break
    }
  }

  init(_ instructions: [Instruction]) {
    self.init()
    follow(instructions[...])
  }
}
