// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "gridcall",
  products: [
    .library(name: "CallLayout", targets: ["CallLayout"])
  ],
  targets: [
    .target(name: "CallLayout"),
    .testTarget(name: "CallLayoutTests", dependencies: ["CallLayout"], exclude: ["Data"]),
  ]
)
