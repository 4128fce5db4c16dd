extension Demo {
  static let standup: Demo = Demo(
    name: "standup",
    text: """
      gridcall 1
      # Five people take turns; one is late, one coughs, one shares the board.
      layout spotlight

      join ana name="Ana Lima"
      join ben name="Ben Okafor" shape=9:16
      join chen name="Chen Wei" shape=4:3
      mute chen
      wait 1s

      speak ana
      wait 5s
      quiet ana
      speak ben
      wait 3s

      # A cough is too short to take the stage.
      speak ana level=90%
      wait 400ms
      quiet ana
      wait 2s
      join dara name="Dara Walsh"
      wait 2s
      quiet ben

      unmute chen
      speak chen
      wait 2s
      share chen on
      wait 6s
      share chen off
      quiet chen
      speak dara
      wait 5s
      quiet dara

      speak you
      wait 3s
      quiet you
      leave ben
      wait 1s

      """)

  static let classroom: Demo = Demo(
    name: "class",
    text: """
      gridcall 1
      # A class of 40, nine to a page. Whoever speaks is brought onto the first page.
      layout gallery page-size=9
      set shapes=16:9,16:9,4:3,16:9,9:16

      join teacher name="Ms Haddad"
      pin teacher
      \((1...38).map { "join p\($0)" }.joined(separator: "\n"))

      speak teacher
      wait 4s
      quiet teacher
      speak p23
      wait 4s
      quiet p23
      speak p37
      wait 4s
      quiet p37

      page 2
      wait 2s
      page 5
      wait 2s
      page 1

      share teacher on
      unpin teacher
      layout spotlight page-size=6
      speak teacher
      wait 6s
      share teacher off
      quiet teacher
      pin teacher
      layout gallery page-size=9
      auto on
      wait 18s

      """)

  static let badNetwork: Demo = Demo(
    name: "bad-network",
    text: """
      gridcall 1
      # Video degrades, people drop out, and then your own connection goes.
      layout gallery

      join ana name="Ana Lima"
      join ben name="Ben Okafor"
      join chen name="Chen Wei"
      speak ana
      wait 2s

      # Ben keeps his seat for 30 seconds, and does not come back.
      network ben lost
      wait 3s

      # A warning first, then audio only.
      network ana poor
      wait 7s
      network ana good
      wait 2s

      network chen lost
      wait 4s
      network chen good
      join dara name="Dara Walsh"
      fail subscribe dara
      wait 3s
      retry dara
      quiet ana
      wait 3s

      network you lost
      wait 4s
      network you good
      wait 6s
      fail publish
      wait 3s
      fail connect
      wait 3s
      retry
      wait 3s

      """)
}
