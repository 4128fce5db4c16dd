import CallLayout
import CallStage
import CallText

extension Setting {
  /// The setting's name, as a flag and as a key.
  package var key: String { entry.key }

  /// The value as it is typed.
  package var valueText: String { entry.value ?? "default" }

  private var entry: (key: String, value: String?) {
    switch self {
    case .layout(let layout): ("layout", layout.rawValue)
    case .screen(let screen): ("screen", screen?.screenText)
    case .selfView(let view): ("self", view.rawValue)
    case .seed(let seed): ("seed", String(seed))
    case .shapes(.mixed): ("shapes", "mixed")
    case .shapes(.inTurn(let shapes)): ("shapes", shapes.map(\.text).joined(separator: ","))
    case .pageSize(let size): ("page-size", size.map(String.init))
    case .minimumTile(let size): ("min-tile", size?.text)
    case .fit(let mode): ("fit", SettingSyntax.fits.first { $0.1 == mode }?.0)
    case .gap(let gap): ("gap", gap.exactText)
    case .flow(let flow): ("flow", SettingSyntax.flows.first { $0.1 == flow }?.0)
    case .columns(let columns): ("columns", columns.map(String.init))
    case .padding(let padding): ("padding", padding?.exactText)
    case .inset(let inset): ("inset", inset.exactText)
    case .placement(let placement): ("placement", SettingSyntax.placements.first { $0.1 == placement }?.0)
    case .speakerDelay(let time): ("speaker-delay", time.durationText)
    case .speakerHold(let time): ("speaker-hold", time.durationText)
    }
  }
}
