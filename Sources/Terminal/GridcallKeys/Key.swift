/// Something that the user pressed or clicked.
package enum Key: Hashable, Sendable {
  case character(Unicode.Scalar)
  /// A letter with Ctrl held, in lower case.
  case control(Unicode.Scalar)
  /// A character with Alt held; Backspace is U+007F.
  case alt(Unicode.Scalar)
  /// Text that was pasted; nil when there was too much of it.
  case paste(String?)
  case up, down, left, right, pageUp, pageDown, home, end
  case tab, backTab, enter, escape, backspace, delete
  case wheelUp, wheelDown
  case click(column: Int, row: Int)
  /// The pointer has moved with its button held.
  case drag(column: Int, row: Int)
  /// Says where the pointer is, just before a turn of the wheel.
  case pointer(column: Int, row: Int)
  /// An arrow with Shift held.
  case shifted(KeyAction.Direction)
}

/// What a key does. Each part of the live view takes one of the groups, and the compiler sees that it takes all of it.
package enum KeyAction: Hashable, Sendable {
  case person(Person)
  case layout(Layout)
  case navigation(Navigation)
  case view(View)
  case playback(Playback)

  /// Something done to the selected person, or to the call's people.
  package enum Person: Sendable {
    case join, leave, speak, level, mute, camera, share, hand, turn, subject, network, fail, pin, auto
    case role, stopVideo, putAway
  }

  /// A change of settings.
  package enum Layout: Hashable, Sendable {
    case choose(Int)
    case nextScreen, rotate, selfView, fit
    case columns(by: Int)
    case spacing(by: Int)
    case inset(by: Int)
    case order
    case resize(Direction)
  }

  /// A move of the selection, the page or the scroll position.
  package enum Navigation: Hashable, Sendable {
    case select(Direction)
    case selectNext(by: Int)
    case page(by: Int)
    case scroll(by: Int)
    case jump(toEnd: Bool)
  }

  /// Something that concerns the view itself.
  package enum View: Sendable {
    case pictures, smallBoxes, inspector, log, help, prompt, undo, redo, close, quit
    case design, saveDesign, rules, wall, editFile, find, earlierLog, laterLog
  }

  /// A control of the playback.
  package enum Playback: Hashable, Sendable {
    case pause
    case step(forward: Bool)
    case seek(forward: Bool)
    case speed(up: Bool)
    case restart
  }

  /// A direction on the screen.
  package enum Direction: Sendable {
    case up, down, left, right
  }
}
