// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// A message. As in Xcode's console, no value in it is hidden.
public struct OSLogMessage: ExpressibleByStringInterpolation, Sendable {
  public enum Privacy: Sendable {
    case auto, `public`, `private`, sensitive
  }

  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var text: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}
    public mutating func appendLiteral(_ literal: String) { text += literal }
    public mutating func appendInterpolation(_ value: some Any, privacy: Privacy = .auto) { text += "\(value)" }
  }

  fileprivate let text: String

  public init(stringLiteral value: String) { text = value }
  public init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}

/// How much a message matters.
public enum OSLogType: Sendable {
  case debug, info, `default`, error, fault
}

/// Where messages come from.
public final class OSLog: Sendable {
  public static let `default`: OSLog = .init(subsystem: "", category: "")
  public static let disabled: OSLog = .init(subsystem: "", category: "")

  private let category: String

  public init(subsystem: String, category: String) { self.category = category }

  fileprivate func write(_ text: String) {
    if self !== Self.disabled { print(category.isEmpty ? text : "[\(category)] \(text)") }
  }
}

/// Prints messages, of any level, as `print` does.
public struct Logger: Sendable {
  private let source: OSLog

  public init(_ log: OSLog = .default) { source = log }
  public init(subsystem: String, category: String) { source = OSLog(subsystem: subsystem, category: category) }

  public func log(level: OSLogType = .default, _ message: OSLogMessage) { source.write(message.text) }
  public func trace(_ message: OSLogMessage) { log(message) }
  public func debug(_ message: OSLogMessage) { log(message) }
  public func info(_ message: OSLogMessage) { log(message) }
  public func notice(_ message: OSLogMessage) { log(message) }
  public func warning(_ message: OSLogMessage) { log(message) }
  public func error(_ message: OSLogMessage) { log(message) }
  public func critical(_ message: OSLogMessage) { log(message) }
  public func fault(_ message: OSLogMessage) { log(message) }
}

/// Each specifier shows its argument's description.
public func os_log(_ format: OSLogMessage, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {
  var rest = arguments[...]
  log.write(format.text.replacing(#/%(\{[^}]*\})?[\d.l]*[@dufsx]/#) { rest.popFirst().map { "\($0)" } ?? String($0.0) })
}
