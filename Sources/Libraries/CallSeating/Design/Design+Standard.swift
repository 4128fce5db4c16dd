// Written by make docs from BuiltInDesign.swift.
// swift-format-ignore-file

import CallLayout

extension Design {
  /// The built-in design: even tiles that hold still, a stage for shares and pins, and a floating self view.
  public static var standard: Design {
    var design = Design()
    design.layout = .grid
    design.seats = .steady
    design.gap = 4
    design.inset = 4
    design.minimumTile = LayoutSize(width: 96, height: 96)
    design.pageSize = 49
    design.lastPage = .match
    design.floatSize = 0.3
    design.setBar(Bar("controls", edge: .bottom, thickness: 72))
    design.when([.width < 600]) {
      $0.pageSize = 15
    }
    design.when([.people > 9]) {
      $0.cameraOff = .last
    }
    design.when([.height < 500]) {
      $0.setBar(Bar("controls", edge: .bottom, thickness: 56))
    }
    design.when([.width < 600, .height >= 600, .people <= 6, .shares == 0, .pins == 0]) {
      $0.maximumCrop = 0.55
    }
    design.when([.width < 600, .height >= 600, .people == 3, .shares == 0, .pins == 0]) {
      $0.maximumCrop = 0.3
    }
    design.when([.shares >= 1, .pins >= 1]) {
      $0.maximumCrop = 0.5
    }
    design.when([.people == 2]) {
      $0.selfView = .float
    }
    design.when([.width < 480, .height < 320]) {
      $0.pageSize = 1
      $0.inset = 0
      $0.selfView = .tile
    }
    design.when([.width < 480, .height < 320]) {
      $0.removeBar(named: "controls")
    }
    design.when([.width < 320, .height < 480]) {
      $0.pageSize = 1
      $0.inset = 0
      $0.selfView = .tile
    }
    design.when([.width < 320, .height < 480]) {
      $0.removeBar(named: "controls")
    }
    return design
  }
}
