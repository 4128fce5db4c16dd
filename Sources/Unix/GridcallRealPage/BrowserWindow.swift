import CallLayout
import GridcallJSON
import GridcallSimulation

/// The screen that a page is shown on, and the browser's commands that imitate it.
struct BrowserWindow: Hashable {
  typealias BrowserCommand = (method: String, parameters: [String: JSON.Value])

  let screen: LayoutSize
  let safeArea: LayoutInsets
  let hardware: Hardware

  /// The methods of `commands`, in order.
  static var methods: [String] {
    BrowserWindow(screen: .zero, safeArea: .zero, hardware: .mouse).commands(coversScreen: true).map(\.method)
  }

  /// A device keeps a page within its safe area, unless the page's viewport tag asks to cover the screen.
  var dependsOnViewportTag: Bool { userAgent != nil && safeArea != .zero }

  /// What driver.js is told.
  var json: String {
    func place(_ rect: LayoutRect) -> String {
      "{x:\(Int(rect.x)),y:\(Int(rect.y)),width:\(Int(rect.width)),height:\(Int(rect.height))}"
    }
    let places = "whole:\(place(window(coversScreen: true))),safe:\(place(window(coversScreen: false)))"
    return "{\(places),needsTag:\(hardware == .touch)}"
  }

  func commands(coversScreen: Bool) -> [BrowserCommand] {
    func whole(_ length: Double) -> JSON.Value { .whole(Int64(length)) }
    let window = window(coversScreen: coversScreen)
    let isUpright = screen.height >= screen.width
    let orientation: JSON.Value = .object([
      "type": .text(isUpright ? "portraitPrimary" : "landscapePrimary"),
      "angle": .whole(isUpright || hardware == .mouse ? 0 : 90),
    ])
    let metrics = [
      "width": whole(window.width), "height": whole(window.height), "screenWidth": whole(screen.width),
      "screenHeight": whole(screen.height), "deviceScaleFactor": .whole(1), "mobile": .truth(userAgent != nil),
      "screenOrientation": orientation,
    ]
    let insets = coversScreen || !dependsOnViewportTag ? safeArea : .zero
    let sides = ["top": insets.top, "right": insets.right, "bottom": insets.bottom, "left": insets.left]
    return [
      ("Emulation.setUserAgentOverride", ["userAgent": .text(userAgent ?? "")]),
      ("Emulation.setTouchEmulationEnabled", ["enabled": .truth(hardware != .mouse), "maxTouchPoints": .whole(5)]),
      ("Emulation.setDeviceMetricsOverride", metrics),
      ("Emulation.setSafeAreaInsetsOverride", ["insets": .object(sides.mapValues { whole($0.rounded(.up)) })]),
    ]
  }

  private var userAgent: String? { if case .device(let userAgent) = hardware { userAgent } else { nil } }

  private func window(coversScreen: Bool) -> LayoutRect {
    LayoutRect(size: screen).inset(by: coversScreen || !dependsOnViewportTag ? .zero : safeArea)
  }
}
