import Brio
import BrioHTTP
import Foundation

/// Decides who may ask. The checks of `Host` and `Origin` keep a web page from using a server on its viewer's machine.
struct Gate: Sendable {
  static let tokenVariable: String = "BRIO_TOKEN"

  private let token: [UInt8]?
  private let hosts: Set<String>
  private let isLoopback: Bool

  init(_ settings: ServiceSettings) throws {
    let given = settings.token ?? ProcessInfo.processInfo.environment[Self.tokenVariable]
    token = given.flatMap { $0.isEmpty ? nil : Array($0.utf8) }
    isLoopback = settings.host == "::1" || settings.host.wholeMatch(of: /127(\.\d+){3}/) != nil
    hosts = Set(settings.allowedHosts + ["localhost", "127.0.0.1", "[::1]", settings.host])
    guard isLoopback || token != nil else {
      throw UsageError("Other machines can reach \(settings.host), so it needs a token; set \(Self.tokenVariable).")
    }
  }

  var hasToken: Bool { token != nil }

  /// - Parameter needsToken: False for a reply that holds nothing private.
  func refusal(of request: HTTPRequest, needsToken: Bool) -> Problem? {
    let authority = request.headers["host"]?.lowercased() ?? ""
    let port = authority.lastIndex(of: ":").flatMap {
      authority[$0...].dropFirst().allSatisfy { $0.isASCII && $0.isNumber } ? $0 : nil
    }
    let host = String(authority[..<(port ?? authority.endIndex)])
    // Only a name can be pointed at another machine.
    var isAddress: Bool { host.wholeMatch(of: /\d+(\.\d+){3}|\[[0-9a-f:.]+\]/) != nil }
    guard hosts.contains(host) || !isLoopback && isAddress else {
      return Problem(403, "forbidden", "This server does not go by that name; start it with --allow-host.")
    }
    if let origin = request.headers["origin"]?.lowercased(),
      !["http://", "https://"].contains(where: { $0 + authority == origin })
    {
      return Problem(403, "forbidden", "Pages of another origin may not use this server.")
    }
    guard let token, needsToken else { return nil }
    let words = request.headers["authorization"]?.split(separator: " ", maxSplits: 1) ?? []
    let given = words.count == 2 && words[0].lowercased() == "bearer" ? Array(words[1].utf8) : []
    // In a time that does not tell how much of it was right.
    let isRight = zip(given, token).reduce(given.count == token.count ? 0 : 1) { $0 | ($1.0 ^ $1.1) } == UInt8.zero
    return isRight ? nil : Problem(401, "unauthorized", "Send the token as 'Authorization: Bearer TOKEN'.")
  }
}
