/// A design that comes with the program. `explore` finds no fault in either.
package struct BuiltInDesign: Sendable {
  /// The word that chooses it.
  package let name: String
  /// The design.
  package let text: String

  /// Both of them.
  package static let all: [BuiltInDesign] = [.standard, .meeting]

  /// The one to start from.
  package static let standard: BuiltInDesign = BuiltInDesign(
    name: "standard",
    text: """
      gridcall 1
      # standard: a call screen to ship as it is, or to copy and change.

      # Even tiles that hold still, on as many pages as it takes.
      layout grid seats=steady gap=8 inset=8 min-tile=96x96 page-size=49 last-page=match
      when width < 600 then set gap=6 inset=6 page-size=15
      when height < 500 then set gap=6 inset=6
      when people > 9 then set camera-off=last
      bar controls bottom 72
      when height < 500 then bar controls bottom 56

      # On an upright phone a few people get taller tiles, but three are not stacked as squares.
      when width < 600 and height >= 600 and people <= 6 and shares = 0 and pins = 0 then set max-crop=55%
      when width < 600 and height >= 600 and people = 3 and shares = 0 and pins = 0 then set max-crop=30%

      # One to one, you float over the other person.
      set float-size=30%
      when people = 2 and pins = 0 then self float
      when people = 2 and shares >= 1 then self float

      # A window that is small both ways is picture-in-picture, and gives all its room to one picture.
      when width < 480 and height < 320 then set page-size=1 inset=0 self=tile
      when width < 480 and height < 320 then bar controls off
      when width < 320 and height < 480 then set page-size=1 inset=0 self=tile
      when width < 320 and height < 480 then bar controls off

      always hidden = 0
      always coverage >= 1%
      always overlap = 0
      always offscreen = 0
      always covered <= 15%
      always crop /share = 0
      always cut <= 25%
      when people >= 3 then always cut = 0
      when page = 1 and width >= 320 and height >= 320 then always speaker-hidden = 0s
      when page = 1 and width >= 320 and height >= 320 then always visible /share
      when pins = 0 and width >= 600 and height >= 600 then always smallest /share >= 280
      when pins <= 1 and width >= 800 and height >= 800 then always smallest /share >= 200

      # A picture that is cropped less, to keep it or its subject whole, needs more room and leaves more of it bare.
      when width >= 360 and height >= 600 then always face >= 50
      when subjects = 0 and pins <= 1 and width >= 360 and height >= 600 then always face >= 96
      when subjects = 0 and wholes = 0 and pins <= 2 then always face >= 60
      when subjects = 0 and wholes = 0 and pins = 0 then always face >= 96
      when subjects = 0 and wholes = 0 then always letterbox <= 45%
      when subjects = 0 and wholes = 0 and pins = 0 then always letterbox <= 25%
      when wholes = 0 and pins <= 1 and width >= 320 and height >= 320 then always smallest /share >= 80
      when wholes = 0 and pins = 0 and width >= 320 and height >= 320 then always smallest /share >= 120

      """)

  /// A gallery of each picture's own shape, with one page.
  package static let meeting: BuiltInDesign = BuiltInDesign(
    name: "meeting",
    text: """
      gridcall 1
      # meeting: a call screen to ship as it is, or to copy and change.

      bar controls bottom 72
      when height < 600 then bar controls bottom 48

      # A gallery that holds still, and ends with a count when it is full.
      layout gallery seats=steady stack=on gap=8 camera-off=last
      set overflow=count page-size=25 min-tile=96x96
      when width < 600 then set gap=4 page-size=10
      when height < 600 then set gap=4 page-size=10

      # One to one, you float over the other person.
      set float-size=24%
      when people = 2 and width >= 360 and height >= 360 then layout spotlight self=float min-tile=120x110

      # A share or a pin takes the stage.
      when shares >= 1 then layout spotlight self=tile page-size=10 min-tile=120x110
      when pins >= 1 then layout spotlight self=tile page-size=10 min-tile=120x110
      when pins >= 1 and height < 400 then set min-tile=120x108
      when pins >= 1 and shares >= 1 and height < 400 then layout gallery min-tile=96x96
      when height < 400 then set overflow=pages

      # A very small window has no room for a stage.
      when width < 360 and height < 480 then layout gallery min-tile=96x96
      when height < 320 then layout gallery self=tile min-tile=108x108
      when width < 320 then layout gallery self=tile min-tile=108x108

      always smallest >= 60
      always covered <= 15%
      when subjects = 0 and height >= 600 then always covered <= 7%
      always hidden = 0
      when page = 1 and width >= 360 and height >= 360 then always speaker-hidden = 0s
      always overlap = 0
      always offscreen = 0
      always crop <= 25%

      """)
}
