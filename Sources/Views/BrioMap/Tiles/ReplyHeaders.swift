import Foundation

#if Tiles
  import CCurl

  /// What a server says of keeping a reply (RFC 9111) and of asking again (RFC 9110). Times are in seconds.
  struct ReplyHeaders: Codable {
    private static let wanted: Set<String> = [
      "age", "cache-control", "date", "etag", "expires", "last-modified", "retry-after",
    ]
    /// What OpenStreetMap's tile usage policy asks for where the headers do not say.
    private static let usualLifetime: Double = 7 * 86400

    /// By name, in lower case.
    private var fields: [String: String] = [:]

    var isEmpty: Bool { fields.isEmpty }
    var mayBeStored: Bool { directives["no-store"] == nil }
    var mayBeUsedStale: Bool { directives["no-cache"] == nil && directives["must-revalidate"] == nil }

    /// The lines of a request that asks for the tile only if it has changed.
    var conditions: [String] {
      [("If-None-Match", "etag"), ("If-Modified-Since", "last-modified")].compactMap { name, field in
        fields[field].map { "\(name): \($0)" }
      }
    }

    mutating func add(line: String) {
      let parts = line.split(separator: ":", maxSplits: 1).map {
        $0.trimmingCharacters(in: .whitespacesAndNewlines)
      }
      // A status line starts the headers of the next reply, after an interim one or a proxy's.
      if line.hasPrefix("HTTP/") { fields = [:] }
      guard parts.count == 2, case let name = parts[0].lowercased(), Self.wanted.contains(name),
        parts[1].utf8.allSatisfy({ $0 >= 0x20 })
      else { return }
      fields[name] = name == "cache-control" ? (fields[name].map { $0 + "," } ?? "") + parts[1] : parts[1]
    }

    /// As a reply of 304 renews them.
    func updated(by newer: ReplyHeaders) -> ReplyHeaders {
      ReplyHeaders(fields: fields.filter { !["age", "date"].contains($0.key) }.merging(newer.fields) { $1 })
    }

    /// Until when a reply may be used without asking. A value that cannot be read makes it stale.
    func expiry(received: Double) -> Double {
      guard mayBeStored, directives["no-cache"] == nil else { return 0 }
      let lifetime =
        directives["max-age"].map { Self.seconds($0) ?? 0 }
        ?? fields["expires"].map { (Self.date($0) ?? 0) - sent(received: received) } ?? Self.usualLifetime
      return received + lifetime - (fields["age"].flatMap(Self.seconds) ?? 0)
    }

    /// Before when the server wants no request.
    func retryTime(received: Double) -> Double? {
      guard let text = fields["retry-after"] else { return nil }
      return (Self.seconds(text) ?? Self.date(text).map { $0 - sent(received: received) }).map { received + $0 }
    }

    /// By the server's own clock, which its other dates follow.
    private func sent(received: Double) -> Double { fields["date"].flatMap(Self.date) ?? received }

    private var directives: [String: String] {
      let pairs = (fields["cache-control"] ?? "").lowercased().split(separator: ",").map {
        $0.components(separatedBy: "=").map { $0.trimmingCharacters(in: CharacterSet(charactersIn: " \"")) }
      }
      return Dictionary(pairs.map { ($0[0], $0.count > 1 ? $0[1] : "") }) { first, _ in first }
    }

    private static func seconds(_ text: String) -> Double? {
      text.utf8.allSatisfy { (0x30...0x39).contains($0) } ? Double(text).map { min($0, 0x1p31) } : nil
    }

    private static func date(_ text: String) -> Double? {
      let time: Int = curl_getdate(text, nil)
      return time < 0 ? nil : Double(time)
    }
  }
#endif
