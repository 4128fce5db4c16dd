// swift-tools-version: 6.0
import PackageDescription

// A target names every Swift module that it can reach, not only the nearest. SwiftPM rebuilds it for changes to those
// that it names, and code compiled against an older layout of a struct misreads it without any error.
let stage: [Target.Dependency] = ["CallLayout", "CallSession", "CallText", "CallStage"]
let script: [Target.Dependency] = stage + ["CallScript"]
let canvas: [Target.Dependency] = stage + ["CallCanvas"]
let live: [Target.Dependency] = script + ["CallCanvas", "CallLive"]

let package: Package = Package(
  name: "gridcall",
  products: [
    .library(name: "CallLayout", targets: ["CallLayout"]),
    .executable(name: "gridcall", targets: ["gridcall"]),
  ],
  targets: [
    .systemLibrary(name: "CNcurses"),
    .systemLibrary(name: "CWidth"),
    .target(name: "CSystem"),

    // A debug build calls libm for `squareRoot`, and an app that imports nothing else would fail to link.
    .target(name: "CallLayout", linkerSettings: [.linkedLibrary("m", .when(platforms: [.linux]))]),
    .target(name: "CallSession"),
    .target(name: "CallText", dependencies: ["CWidth"]),
    .target(name: "CallStage", dependencies: ["CallLayout", "CallSession", "CallText"]),
    .target(name: "CallScript", dependencies: stage),
    .target(name: "CallCanvas", dependencies: stage),
    .target(name: "CallLive", dependencies: script + ["CallCanvas"]),
    .target(name: "CallProcess", dependencies: ["CSystem"]),
    .target(name: "CallMedia", dependencies: ["CallProcess", "CallText"]),
    .target(name: "CallTerminal", dependencies: canvas + ["CallProcess", "CNcurses", "CSystem"]),
    .executableTarget(name: "gridcall", dependencies: live + ["CallMedia", "CallProcess", "CallTerminal"]),

    .target(name: "Rig", path: "Tests/Rig"),
    .executableTarget(name: "gridcall-bench", dependencies: script + ["Rig"], path: "Tests/Bench"),
    .testTarget(name: "CallLayoutTests", dependencies: ["CallLayout", "Rig"], exclude: ["Data"]),
    .testTarget(name: "CallTests", dependencies: live + ["Rig"], exclude: ["Snapshots"]),
    .testTarget(name: "ProgramTests", dependencies: ["gridcall", "Rig"], exclude: ["Fixtures"]),
  ]
)
