extension Demo {
  static let tour: Demo = Demo(
    name: "tour",
    text: """
      gridcall 1
      # One minute of everything: layouts, speakers, a share, screens and trouble.

      say "A pretend call. Each tile is one person's camera."
      join ana name="Ana Lima"
      join ben name="Ben Okafor" shape=9:16
      speak ana
      wait 4s

      say "Two by two is the usual first layout. With six people it wastes the screen."
      join chen name="Chen Wei" shape=4:3
      quiet ana
      speak ben
      wait 1s
      join dara name="Dara Walsh"
      join elif name="Elif Yilmaz"
      wait 4s

      say "The gallery gives each camera a tile of its own shape."
      layout gallery
      quiet ben
      speak chen
      wait 5s
      say "Ben turns his phone, and the rows are worked out anew."
      shape ben 16:9
      wait 4s

      say "The spotlight gives the stage to whoever has spoken for a second."
      leave elif
      layout spotlight
      wait 2s
      quiet chen
      speak dara
      wait 4s
      say "A screen share takes the stage from the speaker."
      share dara on
      wait 4s
      say "A pin wins over both."
      pin ana
      wait 3s
      unpin ana
      share dara off
      quiet dara

      say "The same call on a tablet, at its true proportions."
      leave dara
      leave chen
      layout gallery
      screen tablet
      speak ana
      wait 4s
      say "And turned on its side."
      rotate
      wait 3s
      screen default

      say "Trouble: Ben's network is poor, and Ana's is gone."
      network ben poor
      network ana lost
      wait 3.5s
      say "Ana kept her seat, so nothing moves on reconnecting."
      network ben good
      network ana good
      wait 3.5s

      say "Two more layouts scroll. This is the waterfall."
      join chen name="Chen Wei" shape=4:3
      join dara name="Dara Walsh" shape=4:3
      join elif name="Elif Yilmaz" shape=4:3
      join femi name="Femi Adeyemi" shape=9:16
      join greta name="Greta Berg" shape=4:3
      layout waterfall columns=3 placement=shortest
      wait 5s
      say "And this is the photo wall: the same columns, with no room kept for text."
      layout photo-wall
      wait 4s

      say "Your turn: a adds someone, 1-6 switch layout, ? lists the keys."
      layout gallery
      leave greta
      leave femi
      speak you
      wait 6s

      """)
}
