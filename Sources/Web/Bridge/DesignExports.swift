import CallLayout
import CallSeating

/// The design that `design.js` is describing, one call for each of its parts.
struct DescribedDesign {
  typealias Change = @Sendable (inout Design) -> Void

  nonisolated(unsafe) static var current: DescribedDesign = DescribedDesign()

  private(set) var design: Design = Design()
  /// The `when` that is being described, if one is.
  private var when: (conditions: [Design.Condition], changes: [Change])?

  fileprivate mutating func make(_ change: @escaping Change) {
    if when == nil { change(&design) } else { when?.changes.append(change) }
  }

  fileprivate mutating func add(_ condition: Design.Condition) { when = ((when?.conditions ?? []) + [condition], []) }

  fileprivate mutating func endWhen() {
    guard let (conditions, changes) = when.take() else { return }
    design.when(conditions) { design in
      for change in changes { change(&design) }
    }
  }
}

private func set(_ setting: Int32, to value: SettingValue) {
  let set = SettingTable.all[Int(setting)].set
  DescribedDesign.current.make { set(&$0, value) }
}

@_expose(wasm, "beginDesign") @_cdecl("begin_design")
func beginDesign() { DescribedDesign.current = DescribedDesign() }

@_expose(wasm, "setNull") @_cdecl("set_null")
func setNull(_ setting: Int32) { set(setting, to: .unset) }

@_expose(wasm, "setWord") @_cdecl("set_word")
func setWord(_ setting: Int32, _ word: Int32) { set(setting, to: .word(Int(word))) }

/// The words' positions are in the mailbox.
@_expose(wasm, "setWords") @_cdecl("set_words")
func setWords(_ setting: Int32) { set(setting, to: .words(Mailbox.contents.map { $0.asCount })) }

@_expose(wasm, "setFlag") @_cdecl("set_flag")
func setFlag(_ setting: Int32, _ isOn: Bool) { set(setting, to: .flag(isOn)) }

@_expose(wasm, "setNumber") @_cdecl("set_number")
func setNumber(_ setting: Int32, _ number: Double) { set(setting, to: .number(number)) }

@_expose(wasm, "setSize") @_cdecl("set_size")
func setSize(_ setting: Int32, _ width: Double, _ height: Double) {
  set(setting, to: .size(LayoutSize(width: width, height: height)))
}

/// The bar's name is in the mailbox.
@_expose(wasm, "setBar") @_cdecl("set_bar")
func setBar(_ edge: Int32, _ thickness: Double, _ isOverlay: Bool) {
  let bar = Bar(exactly: Mailbox.text, edge: Bar.Edge.named[Int(edge)].1, thickness: thickness, isOverlay: isOverlay)
  DescribedDesign.current.make { $0.setBar(bar) }
}

/// The bar's name is in the mailbox.
@_expose(wasm, "removeBar") @_cdecl("remove_bar")
func removeBar() {
  let name = Mailbox.text
  DescribedDesign.current.make { $0.removeBar(exactly: name) }
}

/// The role's name is in the mailbox. A flag below 0 and a rank of NaN leave that as it is.
@_expose(wasm, "setRole") @_cdecl("set_role")
func setRole(_ holdsStage: Int32, _ isWhole: Int32, _ rank: Double) {
  let name = RoleName(exactly: Mailbox.text)
  DescribedDesign.current.make {
    $0.setRole(name, holdsStage: Bool(given: holdsStage), isWhole: Bool(given: isWhole), rank: Int(exactly: rank))
  }
}

/// A quantity below 0 is the role whose name is in the mailbox. The first condition begins a `when`, to which the settings that follow belong.
@_expose(wasm, "addCondition") @_cdecl("add_condition")
func addCondition(_ quantity: Int32, _ comparison: Int32, _ value: Double) {
  let tested = quantity < 0 ? .role(RoleName(exactly: Mailbox.text)) : Design.Quantity.named[Int(quantity)].1
  DescribedDesign.current.add(Design.Condition(tested, Design.Condition.Comparison.allCases[Int(comparison)], value))
}

@_expose(wasm, "endWhen") @_cdecl("end_when")
func endWhen() { DescribedDesign.current.endWhen() }
