import CallSeating
import GridcallCall
import GridcallLayoutProgram
import GridcallScript
import GridcallSimulation
import GridcallText

/// One of the layouts, programs or designs that `compare` and `sweep` put side by side.
struct Contender {
  let name: String
  let setup: CallSetup

  /// The options that name contenders, and so are not read as they are elsewhere.
  static let options: [String] = [SettingTable.layout.key, Option.layoutCommand.name, Option.design.name]

  /// All that a command line names. The built-in layouts come along unless a choice has been made: by `--layout`, by a
  /// design, or by two programs.
  static func all(for invocation: Invocation, setup: CallSetup) throws -> [Contender] {
    let commands = [Option.layoutCommand, .app].flatMap { option in
      invocation.values(named: option.name).map(split).map { (option: option.name, name: $0.name, value: $0.value) }
    }
    let programs = try commands.map { option, name, value in
      do throws(Problem) {
        let isPage = option == Option.app.name
        let provider: any OutsideLayout = if isPage { try invocation.page(value) } else { try LayoutCommand(value) }
        return Contender(
          name: name ?? (isPage ? "app" : "custom"), setup: setup.using(provider).adding([.layout(.custom)]))
      } catch {
        throw Problem("--\(option): \(error.message)")
      }
    }
    let designs = try invocation.values(named: Option.design.name).map(split).map { name, source in
      var setup = programs.first?.setup.provider.map(setup.using) ?? setup
      setup.design = try DesignFile(named: source, encodings: invocation.encodings)
      return Contender(name: name ?? source, setup: setup)
    }

    let listed = try invocation.list(of: SettingTable.layout.syntax)
    let defaults = designs.isEmpty && programs.count < 2 ? Design.Layout.builtIn.map { SettingChange.layout($0) } : []
    var contenders = (listed ?? defaults).flatMap { layout in
      layout == .layout(.custom) && !programs.isEmpty
        ? programs : [Contender(name: layout.valueText, setup: setup.adding([layout]))]
    }
    let isUnwanted = listed != nil && commands.count == 1 && commands[0].name == nil
    if listed?.contains(.layout(.custom)) != true, !isUnwanted { contenders += programs }
    return numberingRepeats(contenders + designs)
  }

  /// Every screen that any of the contenders' targets has. It is empty if none has one, or the call chooses its own.
  static func targetScreens(of contenders: [Contender], playing file: ScenarioFile) -> [SettingChange] {
    var screens: [SettingChange] = []
    for screen in contenders.flatMap({ $0.setup.opening().applied(to: file.written).targetScreens })
    where !screens.contains(screen) {
      screens.append(screen)
    }
    return screens
  }

  func on(_ screen: SettingChange) -> Contender { Contender(name: name, setup: setup.adding([screen])) }

  /// A file's scenario for this contender, which holds its layout throughout.
  func scenario(_ file: ScenarioFile) throws -> Scenario {
    var file = file
    let settings = setup.settings + (setup.design?.steps.flatMap(\.settings) ?? [])
    if settings.contains(where: { $0.key == SettingTable.layout.key }) {
      file.written.removeSettings(key: SettingTable.layout.key)
    }
    return try setup.scenarioSoFar(file)
  }

  /// Parts `NAME=VALUE`.
  private static func split(_ text: String) -> (name: String?, value: String) {
    let name = text.prefix { $0.isLetter || $0.isNumber || "-_.".contains($0) }
    guard !name.isEmpty, text[name.endIndex...].first == "=" else { return (nil, text) }
    return (String(name), String(text[name.endIndex...].dropFirst()))
  }

  private static func numberingRepeats(_ contenders: [Contender]) -> [Contender] {
    contenders.enumerated().map { index, contender in
      let earlier = contenders[..<index].count { $0.name == contender.name }
      return earlier == 0 ? contender : Contender(name: "\(contender.name)-\(earlier + 1)", setup: contender.setup)
    }
  }
}
