// swift-tools-version: 6.0
import PackageDescription

// Target names must be unique among all the packages of an app, so each but the two libraries has gridcall in its name.
//
// A target names every Swift module that it can reach, not only the nearest. SwiftPM rebuilds it for changes to those
// that it names, and code compiled against an older layout of a struct misreads it without any error.
let seating: [String] = ["CallLayout", "CallSeating"]
let simulation: [String] = seating + ["GridcallText", "GridcallSimulation"]
let script: [String] = simulation + ["GridcallScript"]
let checking: [String] = script + ["GridcallChecking"]
let canvas: [String] = simulation + ["GridcallCanvas"]
let live: [String] = checking + ["GridcallCanvas", "GridcallLive"]
let edge: [String] = [
  "GridcallImport", "GridcallJSON", "GridcallMedia", "GridcallPixels", "GridcallPlugin", "GridcallProcess",
  "GridcallReports",
  "GridcallTerminal",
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
    .systemLibrary(name: "CGridcallText"),
    .systemLibrary(name: "CGridcallZlib"),
    .target(name: "CGridcallSystem"),
    // On a Mac, the system's modules may load Apple's curses header even into C. The macro keeps that from renaming
    // functions to symbols that Homebrew's ncurses lacks.
    .target(
      name: "CGridcallNcurses", cSettings: [.define("NCURSES_WANT_BASEABI", .when(platforms: [.macOS]))],
      linkerSettings: [.linkedLibrary("ncursesw"), .linkedLibrary("tinfo", .when(platforms: [.linux]))]),

    // A debug build calls libm for `squareRoot`, and an app that imports nothing else would fail to link.
    .target(name: "CallLayout", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CallSeating", dependencies: ["CallLayout"]),
    .target(
      name: "GridcallText", dependencies: ["CGridcallText"],
      linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    .target(name: "GridcallSimulation", dependencies: modules(seating + ["GridcallText"])),
    .target(name: "GridcallScript", dependencies: modules(simulation)),
    .target(name: "GridcallChecking", dependencies: modules(script)),
    .target(name: "GridcallCanvas", dependencies: modules(simulation)),
    .target(name: "GridcallPixels", dependencies: modules(canvas + ["CGridcallZlib"])),
    .target(name: "GridcallLive", dependencies: modules(checking + ["GridcallCanvas"])),
    .target(name: "GridcallImport", dependencies: modules(script + ["GridcallJSON"])),
    .target(name: "GridcallJSON", dependencies: ["CallLayout"]),
    .target(
      name: "GridcallReports", dependencies: modules(checking + ["GridcallCanvas", "GridcallJSON"]),
      resources: [.embedInCode("Replay/player.css"), .embedInCode("Replay/player.js")]),
    .target(name: "GridcallProcess", dependencies: ["GridcallText", "CGridcallSystem"]),
    .target(
      name: "GridcallPlugin", dependencies: modules(simulation + ["GridcallJSON", "GridcallProcess"]),
      resources: ["clock", "settle", "reading", "driver"].map { .embedInCode("Page/Driver/\($0).js") }),
    .target(name: "GridcallMedia", dependencies: ["GridcallProcess", "GridcallText"]),
    .target(
      name: "GridcallTerminal",
      dependencies: modules(canvas + ["GridcallPixels", "GridcallProcess", "CGridcallNcurses", "CGridcallSystem"])),
    .executableTarget(name: "gridcall", dependencies: modules(live + edge)),

    .target(name: "GridcallRig", dependencies: modules(seating + ["CGridcallZlib"]), path: "Tests/Rig"),
    .executableTarget(
      name: "gridcall-bench", dependencies: modules(checking + ["GridcallImport", "GridcallJSON", "GridcallRig"]),
      path: "Tests/Bench"),
    .testTarget(name: "CallLayoutTests", dependencies: modules(seating + ["GridcallRig"]), exclude: ["Data"]),
    .testTarget(name: "CallSeatingTests", dependencies: modules(seating + ["GridcallRig"])),
    .testTarget(
      name: "GridcallCallTests",
      dependencies: modules(live + ["GridcallImport", "GridcallJSON", "GridcallPixels", "GridcallRig"]),
      path: "Tests/CallTests", exclude: ["Data", "Snapshots"]),
    .testTarget(
      name: "GridcallProgramTests", dependencies: modules(script + ["gridcall", "GridcallRig"]),
      path: "Tests/ProgramTests", exclude: ["Fixtures"]),
  ]
)
