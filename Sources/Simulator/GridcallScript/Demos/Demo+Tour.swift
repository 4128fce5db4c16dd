extension Demo {
  /// The settings of `standard`, to be made in the middle of a call, where `use` cannot stand.
  private static let standardSettings: String = BuiltInDesign.standard.text.split(separator: "\n").dropFirst()
    .filter { !$0.hasPrefix("#") && !$0.contains("always ") }.joined(separator: "\n")

  static let tour: Demo = Demo(
    name: "tour",
    text: """
      gridcall 1
      # One minute, from the plain multiparty grid to a finished screen that is held to a rule.

      say "A pretend call in the multiparty grid. Each tile is one person's camera."
      join ana name="Ana Lima"
      join ben name="Ben Okafor"
      join chen name="Chen Wei"
      speak ana
      wait 4s
      say "People come and go, and the engine lays the tiles out anew."
      join dara name="Dara Walsh" shape=9:16
      wait 1.5s
      join elif name="Elif Yilmaz" shape=4:3
      quiet ana
      speak ben
      wait 3.5s

      say "The built-in design, standard, is a screen to ship: even tiles and controls."
      \(standardSettings)
      screen laptop
      wait 6s
      say "The same design on a phone."
      screen iphone-15
      quiet ben
      speak chen
      wait 4s

      say "One line says who matters: role teacher stage=on"
      screen laptop
      role teacher stage=on rank=1
      assign ana teacher
      quiet chen
      speak ana
      wait 6s
      say "Her slides take their place beside her."
      share ana on
      wait 5s
      share ana off

      say "Dara is an interpreter, and signs: role interpreter stage=on"
      role interpreter stage=on
      assign dara interpreter
      wait 5s
      say "A rule says what must hold. This one breaks: always crop /interpreter = 0"
      always crop /interpreter = 0
      wait 7s
      say "One word mends it, and all her picture is in view: role interpreter whole=on"
      role interpreter whole=on
      expect crop /interpreter = 0
      wait 7s

      say "gridcall explore finds such calls for you, and review draws a page to sign off."
      hand elif on
      wait 5s
      say "Your turn: a adds someone, D shows the design, ? lists the keys."
      wait 6s

      """)

  static let scrolling: Demo = Demo(
    name: "scrolling",
    text: """
      gridcall 1
      # The two layouts that scroll.

      layout waterfall columns=3 placement=shortest
      say "The waterfall sets each picture in its own shape, with a caption below it."
      join ana name="Ana Lima" caption="Leads the weekly review"
      join ben name="Ben Okafor" shape=9:16 caption="On the train"
      join chen name="Chen Wei" shape=4:3
      speak ana
      wait 4s
      say "A newcomer goes to the shortest column, and the rest scrolls."
      join dara name="Dara Walsh" shape=4:3 caption="Takes the notes"
      wait 1s
      join elif name="Elif Yilmaz" shape=4:3
      wait 1s
      join femi name="Femi Adeyemi" shape=9:16
      wait 1s
      join greta name="Greta Berg"
      wait 4s
      say "The photo wall has the same columns, with no room kept for text."
      layout photo-wall
      wait 5s
      say "Your turn: c and C change the columns, and the wheel scrolls."
      set columns=4
      wait 5s

      """)
}
