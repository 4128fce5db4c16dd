// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "gridcall",
  products: [
    .library(name: "CallLayout", targets: ["CallLayout"]),
    .executable(name: "gridcall", targets: ["gridcall"]),
  ],
  targets: [
    .target(name: "CallLayout"),
    .systemLibrary(name: "CWidth"),
    .target(name: "CallText", dependencies: ["CWidth"]),
    .target(name: "CallSession"),
    .target(name: "CallStage", dependencies: ["CallLayout", "CallSession", "CallText"]),
    .target(name: "CallScript", dependencies: ["CallStage"]),
    .target(name: "CallCanvas", dependencies: ["CallStage"]),
    .target(name: "CallLive", dependencies: ["CallCanvas", "CallScript"]),
    .systemLibrary(name: "CNcurses", providers: [.apt(["libncursesw5-dev"])]),
    .target(name: "CallTerminal", dependencies: ["CallCanvas", "CallProcess", "CNcurses", "CSystem"]),
    .target(name: "CSystem"),
    .target(name: "CallProcess", dependencies: ["CSystem"]),
    .target(name: "CallMedia", dependencies: ["CallProcess", "CallText"]),
    .executableTarget(name: "gridcall", dependencies: ["CallLive", "CallMedia", "CallProcess", "CallTerminal"]),

    .target(name: "Rig", path: "Tests/Rig"),
    .executableTarget(name: "gridcall-bench", dependencies: ["CallScript", "Rig"], path: "Tests/Bench"),
    .testTarget(name: "CallTests", dependencies: ["CallLive", "Rig"], exclude: ["Snapshots"]),
    .testTarget(name: "ProgramTests", dependencies: ["gridcall", "Rig"], exclude: ["Fixtures"]),
    .testTarget(name: "CallLayoutTests", dependencies: ["CallLayout", "Rig"], exclude: ["Data"]),
  ]
)
