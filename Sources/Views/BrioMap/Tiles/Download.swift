#if Tiles
  import BrioFiles
  import CCurl
  import Foundation
  import Synchronization

  /// HTTP requests, over at most two connections in the whole process. They stay open between requests.
  enum Download {
    struct Reply {
      var status: Int = 0
      var headers = ReplyHeaders()
      var body: [UInt8] = []
      fileprivate let mostBytes: Int
    }

    /// Only the thread that took it from `idle` uses it.
    private struct Connection: @unchecked Sendable {
      let curl: UnsafeMutableRawPointer?
    }

    private static let turns = DispatchSemaphore(value: 2)
    private static let idle = Mutex((0..<2).map { _ in Connection(curl: curl_easy_init()) })

    /// Follows no redirect, so that no host is reached but the one that was named.
    static func get(_ url: String, headers: [String], mostBytes: Int, timeout: Double, avoidsProxy: Bool)
      throws(BrioError) -> Reply
    {
      turns.wait()
      let connection = idle.withLock { $0.removeLast() }
      defer {
        idle.withLock { $0.append(connection) }
        turns.signal()
      }
      guard let curl = connection.curl else {
        throw BrioError(.badInput, "libcurl cannot be started.")
      }
      curl_easy_reset(curl)
      brio_curl_set_text(curl, CURLOPT_URL, url)
      let lines = headers.reduce(nil) { curl_slist_append($0, $1) }
      defer { curl_slist_free_all(lines) }
      brio_curl_set_headers(curl, lines)
      if avoidsProxy { brio_curl_set_text(curl, CURLOPT_PROXY, "") }
      brio_curl_set_number(curl, CURLOPT_MAXCONNECTS, 1)
      brio_curl_set_number(curl, CURLOPT_NOSIGNAL, 1)
      brio_curl_set_number(curl, CURLOPT_TIMEOUT_MS, Int((timeout * 1000).rounded(.up)))
      var reply = Reply(mostBytes: mostBytes)
      let result = withUnsafeMutablePointer(to: &reply) { reply in
        brio_curl_set_writer(
          curl,
          { bytes, _, count, context in
            guard let reply = context?.assumingMemoryBound(to: Reply.self),
              reply.pointee.body.count + count <= reply.pointee.mostBytes
            else { return 0 }
            reply.pointee.body += UnsafeRawBufferPointer(start: bytes, count: count)
            return count
          }, reply)
        brio_curl_set_header_reader(
          curl,
          { bytes, _, count, context in
            let line = String(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
            context?.assumingMemoryBound(to: Reply.self).pointee.headers.add(line: line)
            return count
          }, reply)
        return curl_easy_perform(curl)
      }
      if result == CURLE_WRITE_ERROR { throw BrioError(.limitExceeded, "It has more than \(mostBytes) bytes.") }
      guard result == CURLE_OK else { throw BrioError(.badInput, String(cString: curl_easy_strerror(result)) + ".") }
      reply.status = brio_curl_status(curl)
      return reply
    }
  }
#endif
