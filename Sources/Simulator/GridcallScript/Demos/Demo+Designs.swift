extension Demo {
  static let meeting: Demo = Demo(
    name: BuiltInDesign.meeting.name,
    text: BuiltInDesign.meeting.text + """

      screen laptop
      say "The built-in design, meeting. One to one, your own picture floats."
      join ana name="Ana Lima"
      speak ana
      wait 4s
      say "With more people it is a gallery, in which phones and laptops share the room."
      join ben name="Ben Okafor" shape=9:16
      wait 1.5s
      join chen name="Chen Wei"
      join dara name="Dara Walsh" shape=4:3
      wait 3s
      join elif name="Elif Yilmaz"
      join femi name="Femi Adeyemi" shape=9:16
      join greta name="Greta Berg"
      quiet ana
      speak ben
      wait 3s
      say "Chen leaves from the middle, and the others hold still."
      wait 1.5s
      leave chen
      wait 3s
      say "A share takes the stage, and the speaker stays in view."
      share dara on
      quiet ben
      speak greta
      wait 5s
      share dara off
      say "On a phone the safe area and the controls take their room."
      screen iphone-15
      wait 4s
      say "Those who do not fit are counted."
      \((1...9).map { "join p\($0)" }.joined(separator: "\n"))
      wait 4s
      say "A raised hand brings someone into view."
      hand p9 on
      wait 4s
      say "The same on its side. gridcall help design meeting prints all of it."
      quiet greta
      rotate
      wait 5s

      """)
}

extension Demo {
  static let framing: Demo = Demo(
    name: "framing",
    text: """
      gridcall 1
      # One call on a phone, with its pictures centred and then framed by their subjects.
      screen iphone-15
      layout grid gap=6 inset=6 framing=center
      join ana name="Ana Lima"
      join ben name="Ben and Chen"
      join dara name="Dara Walsh"
      say "To fill a phone's tiles, each picture loses its sides. V turns the pictures on and off."
      wait 5s

      say "Ana sits to the left, and two people share Ben's laptop. A centred picture cuts them off."
      subject ana 5%,20%,25%,50%
      subject ben 10%,20%,80%,50%
      expect cut >= 50%
      wait 7s

      say "The default, framing=subject, slides Ana's picture and crops less of Ben's. No tile moves."
      set framing=subject
      expect cut = 0
      wait 7s

      say "When Ana moves, her picture follows."
      subject ana 70%,20%,25%,50%
      expect cut = 0
      wait 5s

      say "Your turn: Tab selects someone, P moves them, and i shows what is cut."
      wait 6s

      """)

  static let design: Demo = Demo(
    name: "design",
    text: """
      gridcall 1
      # A call screen, built up a line at a time.

      screen iphone-15
      set shapes=mixed
      \((1...6).map { "join p\($0)" }.joined(separator: "\n"))
      say "Seven people on a phone. D shows the design as it grows, and R its rules."
      wait 5s
      say "layout grid gives everyone an equal tile, with the largest faces."
      layout grid
      wait 4s
      say "set gap=6 inset=6 lets the tiles breathe."
      set gap=6 inset=6
      wait 4s
      say "bar controls bottom 72 keeps room for your buttons."
      bar controls bottom 72
      wait 4s
      say "A share takes a stage, and leaves the rest of the screen to faces."
      share p2 on
      wait 4s
      say "With more people the faces get small."
      \((7...20).map { "join p\($0)" }.joined(separator: "\n"))
      wait 4s
      say "set min-tile=96x96 puts the rest on pages, and a rule holds it to that."
      set min-tile=96x96
      always face >= 96
      wait 5s
      say "A when line changes the design for some screens: here, less bar on a low one."
      when height < 500 then bar controls bottom 48
      rotate
      wait 5s
      say "Your turn: W shows four screens at once, and Ctrl-S saves this design."
      rotate
      wait 6s

      """)
}
