// swift-tools-version: 6.0
import PackageDescription

// A target names every Swift module that it can reach, not only the nearest. SwiftPM rebuilds it for changes to those
// that it names, and code compiled against an older layout of a struct misreads it without any error.
let seating: [String] = ["CallLayout", "CallSeating"]
let simulation: [String] = seating + ["CallText", "CallSimulation"]
let script: [String] = simulation + ["CallScript"]
let checking: [String] = script + ["CallChecking"]
let canvas: [String] = simulation + ["CallCanvas"]
let live: [String] = checking + ["CallCanvas", "CallLive"]
let edge: [String] = [
  "CallImport", "CallJSON", "CallMedia", "CallPlugin", "CallProcess", "CallReports", "CallTerminal",
]

func modules(_ names: [String]) -> [Target.Dependency] { names.map { .target(name: $0) } }

let package: Package = Package(
  name: "gridcall",
  products: [
    .library(name: "CallLayout", targets: ["CallLayout"]),
    .library(name: "CallSeating", targets: ["CallSeating"]),
    .executable(name: "gridcall", targets: ["gridcall"]),
  ],
  targets: [
    .systemLibrary(name: "CNcurses"),
    .systemLibrary(name: "CWidth"),
    .target(name: "CSystem"),

    // A debug build calls libm for `squareRoot`, and an app that imports nothing else would fail to link.
    .target(name: "CallLayout", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CallSeating", dependencies: ["CallLayout"]),
    .target(name: "CallText", dependencies: ["CWidth"]),
    .target(name: "CallSimulation", dependencies: modules(seating + ["CallText"])),
    .target(name: "CallScript", dependencies: modules(simulation)),
    .target(name: "CallChecking", dependencies: modules(script)),
    .target(name: "CallCanvas", dependencies: modules(simulation)),
    .target(name: "CallLive", dependencies: modules(checking + ["CallCanvas"])),
    .target(name: "CallImport", dependencies: modules(script + ["CallJSON"])),
    .target(name: "CallJSON", dependencies: ["CallLayout"]),
    .target(
      name: "CallReports", dependencies: modules(checking + ["CallCanvas", "CallJSON"]),
      resources: [.embedInCode("Replay/player.css"), .embedInCode("Replay/player.js")]),
    .target(name: "CallProcess", dependencies: ["CallText", "CSystem"]),
    .target(name: "CallPlugin", dependencies: modules(simulation + ["CallJSON", "CallProcess"])),
    .target(name: "CallMedia", dependencies: ["CallProcess", "CallText"]),
    .target(
      name: "CallTerminal", dependencies: modules(canvas + ["CallProcess", "CNcurses", "CSystem"]),
      linkerSettings: [.linkedLibrary("tinfo", .when(platforms: [.linux]))]),
    .executableTarget(name: "gridcall", dependencies: modules(live + edge)),

    .target(name: "Rig", dependencies: modules(seating), path: "Tests/Rig"),
    .executableTarget(
      name: "gridcall-bench", dependencies: modules(checking + ["CallImport", "CallJSON", "Rig"]), path: "Tests/Bench"),
    .testTarget(name: "CallLayoutTests", dependencies: modules(seating + ["Rig"]), exclude: ["Data"]),
    .testTarget(name: "CallSeatingTests", dependencies: modules(seating + ["Rig"])),
    .testTarget(
      name: "CallTests", dependencies: modules(live + ["CallImport", "CallJSON", "Rig"]), exclude: ["Snapshots"]),
    .testTarget(name: "ProgramTests", dependencies: modules(script + ["gridcall", "Rig"]), exclude: ["Fixtures"]),
  ]
)
