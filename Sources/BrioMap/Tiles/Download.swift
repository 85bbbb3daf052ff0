#if Tiles
  import Brio
  import CCurl
  import Synchronization

  /// HTTP requests, over at most two connections in the whole process. They stay open between requests.
  enum Download {
    struct Reply {
      var status: Int = 0
      var body: [UInt8] = []
      fileprivate let mostBytes: Int
    }

    /// Only the thread that took it from `idle` uses it.
    private struct Connection: @unchecked Sendable {
      let curl: UnsafeMutableRawPointer?
    }

    private static let userAgent: String = "Brio/1 (motion graphics; map tiles)"
    private static let turns: DispatchSemaphore = DispatchSemaphore(value: 2)
    private static let idle: Mutex<[Connection]> = Mutex((0..<2).map { _ in Connection(curl: curl_easy_init()) })

    /// Follows no redirect, so that no host is reached but the one that was named.
    static func get(_ url: String, mostBytes: Int, timeout: Double, avoidsProxy: Bool) throws(BrioError) -> Reply {
      turns.wait()
      let connection: Connection = idle.withLock { $0.removeLast() }
      defer {
        idle.withLock { $0.append(connection) }
        turns.signal()
      }
      guard let curl: UnsafeMutableRawPointer = connection.curl else {
        throw BrioError(.badInput, "libcurl cannot be started.")
      }
      curl_easy_reset(curl)
      brio_curl_set_text(curl, CURLOPT_URL, url)
      brio_curl_set_text(curl, CURLOPT_USERAGENT, userAgent)
      if avoidsProxy { brio_curl_set_text(curl, CURLOPT_PROXY, "") }
      brio_curl_set_number(curl, CURLOPT_MAXCONNECTS, 1)
      brio_curl_set_number(curl, CURLOPT_NOSIGNAL, 1)
      brio_curl_set_number(curl, CURLOPT_TIMEOUT_MS, Int((timeout * 1000).rounded(.up)))
      var reply: Reply = Reply(mostBytes: mostBytes)
      let result: CURLcode = withUnsafeMutablePointer(to: &reply) { reply in
        brio_curl_set_writer(
          curl,
          { bytes, _, count, context in
            guard let reply = context?.assumingMemoryBound(to: Reply.self),
              reply.pointee.body.count + count <= reply.pointee.mostBytes
            else { return 0 }
            reply.pointee.body += UnsafeRawBufferPointer(start: bytes, count: count)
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
