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
let playback: [String] = checking + ["GridcallPlayback"]
let drawing: [String] = ["GridcallKeys", "GridcallCanvas"]
let canvas: [String] = simulation + drawing
let live: [String] = playback + drawing + ["GridcallLive"]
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
    .target(name: "GridcallPlayback", dependencies: modules(checking)),
    .target(name: "GridcallKeys"),
    .target(name: "GridcallCanvas", dependencies: modules(simulation + ["GridcallKeys"])),
    .target(name: "GridcallPixels", dependencies: modules(canvas + ["CGridcallZlib"])),
    .target(name: "GridcallLive", dependencies: modules(playback + drawing)),
    .target(name: "GridcallImport", dependencies: modules(script + ["GridcallJSON"])),
    .target(name: "GridcallJSON", dependencies: ["CallLayout"]),
    .target(
      name: "GridcallReports", dependencies: modules(checking + drawing + ["GridcallJSON"]),
      resources: [.embedInCode("Replay/player.css"), .embedInCode("Replay/player.js")]),
    .target(name: "GridcallProcess", dependencies: ["GridcallText", "CGridcallSystem"]),
    .target(
      name: "GridcallPlugin", dependencies: modules(simulation + ["GridcallJSON", "GridcallProcess"]),
      resources: [
        "clock", "settle", "tree", "streams", "videos", "extent", "images", "paint", "masks", "layers", "covers",
        "hints", "reading", "hook", "driver",
      ].map {
        .embedInCode("Page/Driver/\($0).js")
      }),
    .target(name: "GridcallMedia", dependencies: ["GridcallProcess", "GridcallText"]),
    .target(
      name: "GridcallTerminal",
      dependencies: modules(canvas + ["GridcallPixels", "GridcallProcess", "CGridcallNcurses", "CGridcallSystem"])),
    .executableTarget(name: "gridcall", dependencies: modules(live + edge)),

    .target(name: "GridcallRig", dependencies: modules(seating + ["CGridcallZlib"]), path: "Tests/Rig"),
    .target(name: "GridcallScenarios", dependencies: modules(playback + ["GridcallRig"]), path: "Tests/Scenarios"),
    .executableTarget(
      name: "gridcall-bench", dependencies: modules(playback + ["GridcallImport", "GridcallJSON", "GridcallRig"]),
      path: "Tests/Bench"),
    .testTarget(name: "CallLayoutTests", dependencies: modules(seating + ["GridcallRig"]), exclude: ["Data"]),
    .testTarget(name: "CallSeatingTests", dependencies: modules(seating + ["GridcallRig"])),
    .testTarget(
      name: "GridcallCheckingTests", dependencies: modules(playback + ["GridcallRig", "GridcallScenarios"]),
      path: "Tests/CheckingTests", exclude: ["Data"]),
    .testTarget(
      name: "GridcallLiveTests", dependencies: modules(live + ["GridcallRig", "GridcallScenarios"]),
      path: "Tests/LiveTests", exclude: ["Snapshots"]),
    .testTarget(
      name: "GridcallImportTests",
      dependencies: modules(playback + ["GridcallImport", "GridcallJSON", "GridcallRig", "GridcallScenarios"]),
      path: "Tests/ImportTests"),
    .testTarget(
      name: "GridcallPixelsTests", dependencies: modules(canvas + ["GridcallPixels"]), path: "Tests/PixelsTests"),
    .testTarget(
      name: "GridcallProgramTests", dependencies: modules(script + ["gridcall", "GridcallRig"]),
      path: "Tests/ProgramTests", exclude: ["Fixtures"]),
  ]
)
