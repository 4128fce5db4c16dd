// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "gridcall",
  products: [
    .library(name: "CallLayout", targets: ["CallLayout"])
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
    .target(name: "CallTerminal", dependencies: ["CallCanvas", "CallProcess", "CNcurses"]),
    .target(name: "CSpawn"),
    .target(name: "CallProcess", dependencies: ["CSpawn"]),
    .executableTarget(name: "gridcall", dependencies: ["CallLive", "CallProcess", "CallTerminal"]),
    .testTarget(name: "CallLayoutTests", dependencies: ["CallLayout"], exclude: ["Data"]),
  ]
)
