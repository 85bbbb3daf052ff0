import Foundation
import Synchronization

/// An HTTP server on a free port of 127.0.0.1, which notes what it is asked.
final class LoopbackServer: Sendable {
  struct Log {
    var requests: [String] = []
    var open = 0
    var mostOpen = 0
  }

  let port: UInt16
  let log = Mutex(Log())
  private let listener: Int32
  private let answer: @Sendable (_ path: String, _ request: String) -> (status: Int, headers: [String], body: Data)

  var template: String { "http://127.0.0.1:\(port)/{z}/{x}/{y}.png?key=secret" }
  var requests: [String] { log.withLock { $0.requests } }

  /// - Parameter answer: Is given the path, such as `1/0/1`.
  convenience init(answer: @escaping @Sendable (String) -> (status: Int, body: Data)) throws {
    try self.init(replying: { path, _ in
      let (status, body) = answer(path)
      return (status, [], body)
    })
  }

  init(
    replying answer:
      @escaping @Sendable (_ path: String, _ request: String) -> (status: Int, headers: [String], body: Data)
  ) throws {
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    var address = sockaddr_in()
    (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), inet_addr("127.0.0.1"))
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    let isListening = withUnsafeMutableBytes(of: &address) {
      let address = $0.baseAddress!.assumingMemoryBound(to: sockaddr.self)
      return bind(listener, address, length) == 0 && listen(listener, 16) == 0
        && getsockname(listener, address, &length) == 0
    }
    guard isListening else { throw POSIXError(.EADDRNOTAVAIL) }
    (self.listener, self.answer, port) = (listener, answer, UInt16(bigEndian: address.sin_port))
    Thread.detachNewThread { [self] in
      while case let client = accept(listener, nil, nil), client >= 0 { Thread.detachNewThread { self.serve(client) } }
      close(listener)
    }
  }

  func stop() { shutdown(listener, Int32(SHUT_RDWR)) }

  private func serve(_ client: Int32) {
    defer { close(client) }
    var buffer = [UInt8](repeating: 0, count: 4096)
    let count = recv(client, &buffer, 4096, 0)
    let request = String(decoding: buffer.prefix(max(0, count)), as: UTF8.self)
    log.withLock {
      $0.requests.append(request)
      $0.open += 1
      $0.mostOpen = max($0.mostOpen, $0.open)
    }
    let (status, headers, body) = answer(String(request.dropFirst("GET /".count).prefix { $0 != "." }), request)
    log.withLock { $0.open -= 1 }
    let head = (["HTTP/1.1 \(status) -", "Connection: close", "Content-Length: \(body.count)"] + headers + ["", ""])
      .joined(separator: "\r\n")
    let reply = Array(head.utf8) + body
    send(client, reply, reply.count, Int32(MSG_NOSIGNAL))
  }
}
