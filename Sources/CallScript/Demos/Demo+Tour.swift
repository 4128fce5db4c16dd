extension Demo {
  static let tour: Demo = Demo(
    name: "tour",
    text: """
      gridcall 1
      # One minute of everything: layouts, speakers, a share, screens and trouble.

      # Two by two is fine for a few people, and then turns them into slivers.
      join ana name="Ana Lima"
      speak ana
      wait 2s
      join ben name="Ben Okafor" shape=9:16
      wait 1.5s
      join chen name="Chen Wei" shape=4:3
      quiet ana
      speak ben
      wait 1.5s
      join dara name="Dara Walsh"
      join elif name="Elif Yilmaz"
      wait 3s

      # The gallery gives each camera a tile of its own shape.
      layout gallery
      quiet ben
      speak chen
      wait 4s
      join femi name="Femi Adeyemi" shape=9:16
      wait 1.5s
      join greta name="Greta Berg"
      mute greta
      wait 3s
      shape ben 16:9
      wait 3s

      # The spotlight follows the speaker, then a share, then a pin.
      layout spotlight
      wait 2s
      quiet chen
      speak dara
      wait 4s
      share dara on
      wait 4s
      pin ana
      wait 2.5s
      unpin ana
      share dara off
      quiet dara

      # The same call on a phone, upright and on its side.
      layout gallery
      screen phone
      speak ana
      wait 4s
      rotate
      wait 3s
      screen default

      # Trouble.
      network elif poor
      wait 2s
      network chen lost
      camera greta off
      wait 4s
      network elif good
      network chen good
      camera greta on
      quiet ana
      wait 2s

      # The layouts that scroll.
      layout waterfall columns=5 placement=shortest
      wait 4s
      layout photo-wall
      wait 3s

      layout gallery
      leave greta
      leave femi
      wait 2s
      leave elif
      speak you
      wait 4s

      """)
}
