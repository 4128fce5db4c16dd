import CallLayout
import CallSeating
import GridcallSimulation
import GridcallText

extension Command {
  /// The command as a line of a scenario, which reads back as the same command.
  package var text: String {
    func word(_ isOn: Bool) -> String { isOn ? "on" : "off" }

    switch self {
    case .join(let arrival):
      let options: [String?] = [
        arrival.name.map { "name=\($0.scenarioQuoted)" }, arrival.shape.map { "shape=\($0.text)" },
        arrival.caption.map { "caption=\($0.scenarioQuoted)" }, arrival.media.map { "media=\($0.scenarioQuoted)" },
        arrival.hasTile.map { "tile=\(word($0))" }, arrival.rank.map { "rank=\($0)" },
        arrival.role.map { "role=\($0.text)" },
      ]
      return (["join", arrival.id] + options.compactMap { $0 }).joined(separator: " ")
    case .leave(let id): return "leave \(id)"
    case .speak(let id, 0): return "quiet \(id)"
    case .speak(let id, Command.ordinaryLevel): return "speak \(id)"
    case .speak(let id, let level): return "speak \(id) level=\(level.percentText(decimals: 6))"
    case .dominant(let id): return "dominant \(id ?? "auto")"
    case .fact(let fact, let id, let value): return fact.line(about: id, value)
    case .camera(let id, let isOn): return "camera \(id) \(word(isOn))"
    case .share(let id, let isOn): return "share \(id) \(word(isOn))"
    case .shape(let id, let shape): return "shape \(id) \(shape.text)"
    case .network(let id, let quality): return "network \(id) \(quality.rawValue)"
    case .move(let id, let seat): return "move \(id) \(seat)"
    case .failConnection: return "fail connect"
    case .failStream(let id): return id == Participant.publisherID ? "fail publish" : "fail subscribe \(id)"
    case .retry(let id): return id == Participant.publisherID ? "retry" : "retry \(id)"
    case .page(let number): return "page \(number)"
    case .rotate: return "rotate"
    case .auto(let isOn): return "auto \(word(isOn))"
    case .say(let text): return text.isEmpty ? "say" : "say \(text.scenarioQuoted)"
    case .set(let settings): return Self.text(of: settings)
    }
  }

  private static func text(of settings: [SettingChange]) -> String {
    if let line = settings.first, line.isBar || line.when != nil { return "\(line.key) \(line.valueText)" }
    let pairs = settings.filter { !$0.valueText.isEmpty }.map { "\($0.word)=\($0.valueText)" }
    if let role = settings.first?.role { return (["role", role.text] + pairs).joined(separator: " ") }
    if settings.first?.isTarget == true { return (["target"] + pairs).joined(separator: " ") }
    switch (settings.first?.key, settings.count) {
    case (SettingTable.layout.key, _):
      return (["layout", settings[0].valueText] + pairs.dropFirst()).joined(separator: " ")
    case (SettingSyntax.screen.key, 1), (SettingTable.selfView.key, 1):
      return "\(settings[0].key) \(settings[0].valueText)"
    default: return (["set"] + pairs).joined(separator: " ")
    }
  }
}

extension String {
  /// The text in quotes, with whatever would end the quotes or the line escaped.
  package var scenarioQuoted: String {
    var quoted = "\""
    for scalar in unicodeScalars {
      if scalar == "\"" || scalar == "\\" { quoted += "\\" }
      if scalar.properties.generalCategory == .control {
        quoted += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      } else {
        quoted.unicodeScalars.append(scalar)
      }
    }
    return quoted + "\""
  }
}
