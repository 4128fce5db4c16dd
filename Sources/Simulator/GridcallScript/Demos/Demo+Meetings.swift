extension Demo {
  static let standup: Demo = Demo(
    name: "standup",
    text: """
      gridcall 1
      # Five people take turns; one is late, one coughs, one shares the board.
      layout spotlight

      say "A stand-up in the spotlight. The stage follows whoever speaks."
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

      say "Ana coughs. That is too short to take the stage."
      speak ana level=90%
      wait 400ms
      quiet ana
      wait 2s
      wait 1s
      say "Dara is late, and gets the next seat."
      join dara name="Dara Walsh"
      wait 3s
      quiet ben

      say "Chen unmutes, and then shares the board, which takes the stage."
      unmute chen
      speak chen
      wait 2s
      share chen on
      wait 6s
      say "When the share ends, the stage goes back to the speaker."
      share chen off
      quiet chen
      speak dara
      wait 5s
      quiet dara

      say "You wrap up."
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

      join teacher name="Ms Haddad"
      pin teacher
      \((1...38).map { "join p\($0)" }.joined(separator: "\n"))

      say "A class of 40, nine to a page. The teacher is pinned."
      speak teacher
      wait 4s
      quiet teacher
      say "A pupil on page 3 speaks, and swaps with whoever spoke least recently."
      speak p23
      wait 4s
      quiet p23
      say "So does one on page 5. Nobody else changes seat."
      speak p37
      wait 4s
      quiet p37

      say "The other pages hold the rest of the class."
      page 2
      wait 2s
      page 3
      wait 2s
      page 1

      say "The teacher shares slides, and the app switches to the spotlight."
      share teacher on
      unpin teacher
      layout spotlight page-size=4
      speak teacher
      wait 6s
      share teacher off
      quiet teacher
      pin teacher
      layout gallery page-size=9
      say "From here the talk is automatic, and the same each time."
      auto on
      wait 14s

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
      say "Four people, and everything is about to go wrong."
      speak ana
      wait 3s

      say "Ben's connection is lost. He freezes, and keeps his seat for 30 s."
      network ben lost
      wait 4s

      say "Ana's network is poor: first a warning, and then audio only."
      network ana poor
      wait 7s
      network ana good
      wait 2s

      say "Dara joins, but subscribing fails until it is tried again."
      join dara name="Dara Walsh"
      fail subscribe dara
      wait 4s
      retry dara
      quiet ana
      wait 3s

      say "Now your own connection goes. Everyone freezes but your own preview."
      network you lost
      wait 5s
      say "You are back. Ben never is, and his seat is given up."
      network you good
      wait 8s
      say "Publishing fails. You still see the others, and try again."
      fail publish
      wait 4s
      retry
      wait 2s

      """)
}
