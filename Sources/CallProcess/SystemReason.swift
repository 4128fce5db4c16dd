import Glibc

/// The system's words for an error, fit to follow a colon.
package func systemReason(_ code: Int32 = errno) -> String {
  let text: String = String(cString: strerror(code))
  return text.prefix(1).lowercased() + text.dropFirst()
}
