/// The topics of `gridcall help` that are prose, and not made from a table.
enum HelpTopics {
  static let rules: String = """
    A rule says what must be true of the screen. Write it in a design, or type it
    after : in the live view, where R shows how each one stands.

      always face >= 96                  from here to the end of the call
      always hidden = 0                  numbers take =, <, <=, > and >=
      always crop /share = 0             a measure of one tile
      always visible /speaker            some of that tile can be seen
      when shares >= 1 then always smallest /share >= 200
      expect stage = ana                 only at this line of a scenario

    A tile is an id such as ana or ana/share, or a role: /share is the newest share,
    /speaker the dominant speaker, and /stage the worst of those on the stage.

    To test rules:
      gridcall explore app.call          on generated calls; F in the live view
      gridcall check standup.call --design app.call      on a call that you wrote

    Both exit with 1 if a rule breaks. For what to measure: gridcall help measures

    """

  static let designs: String = """
    A design is a small text file that says how an app shows a call:

      target screens=iphone-15,laptop people=1..13     what it is for
      layout grid gap=8 min-tile=100                   a layout and its settings
      bar controls bottom 72                           room for your own buttons
      when people = 2 then set self=float              in force only sometimes
      when subjects = 0 then always face >= 96         a rule that it must keep

    A when line tests people, shares, pins, width or height, joined by "and".

    To make one, start from the built-in design:
      gridcall --design standard --screen iphone-15 -n 7

    There D changes it, : takes any of the lines above, W shows it on several
    screens, F looks for a call that breaks it, and Ctrl-S saves it. To edit it as
    text instead:
      gridcall help design > app.call
      gridcall --design app.call         follows the file whenever you save it

    More: gridcall help settings | rules | shipping

    """

  static let shipping: String = """
    In CI, this is the whole step. It covers the design's target, and exits with 1
    if it finds a call that breaks a rule:
      gridcall explore app.call

    An app links the library that gridcall itself runs. export writes the design as
    code for it, under a comment that shows how to use it:
      gridcall export app.call > Design+App.swift       for CallGrid, in Swift
      gridcall export app.call --format js > design.js  for <call-grid>, on the web

    The Swift libraries are CallLayout and CallSeating, in gridcall's own package.
    In its checkout, "make web" builds the web package, and "npm pack .build/web"
    packs that.

    To hold a web page that you already have to the design's rules:
      gridcall explore app.call --app http://localhost:3000/call

    """
}
