/// Something that the user pressed or clicked.
package enum Key: Hashable, Sendable {
  case character(Unicode.Scalar)
  /// A letter with Ctrl held, in lower case.
  case control(Unicode.Scalar)
  case up, down, left, right, pageUp, pageDown, home, end
  case tab, backTab, enter, escape, backspace, delete
  case wheelUp, wheelDown
  case click(column: Int, row: Int)
}

/// What a key does.
package enum KeyAction: Hashable, Sendable {
  case join, leave, speak, level, mute, camera, share, turn, network, fail, pin, auto
  case layout(Int)
  case nextScreen, rotate, selfView, fit
  case columns(by: Int)
  case spacing(by: Int)
  case inset(by: Int)
  case order
  case select(Direction)
  case selectNext(by: Int)
  case page(by: Int)
  case scroll(by: Int)
  case jump(toEnd: Bool)
  case pictures, smallBoxes, inspector, log, help, prompt, undo, close, quit
  case pause
  case step(forward: Bool)
  case seek(forward: Bool)
  case speed(up: Bool)
  case restart

  /// A direction on the screen.
  package enum Direction: Sendable {
    case up, down, left, right
  }
}
