import BrioActivity
import BrioKit
import SwiftUI

/// Turns uploaded workouts into share cards. Call `respond` from the handler of any web framework, from many tasks at once.
public struct CardService: Sendable {
  public struct Response: Sendable {
    public let status: Int
    public let contentType: String
    public let body: Data
  }

  private let limits: Limits

  public init(largestUpload: Int = 20 << 20) {
    var limits = Limits()
    (limits.fileBytes, limits.decompressedBytes) = (largestUpload, 4 * largestUpload)
    self.limits = limits
  }

  /// - Parameter upload: A GPX, TCX or FIT file from anyone.
  public func respond(to upload: Data, title: String? = nil) async throws -> Response {
    do {
      var design = CardDesign()
      design.title = title
      let card = ShareCard(try Workout(data: upload, name: "upload", limits: limits), design: design)
      return Response(status: 200, contentType: "image/png", body: try await card.still(.square).encoded(as: .png))
    } catch let error as BrioError where error.kind == .badInput || error.kind == .limitExceeded {
      return Response(
        status: error.kind == .badInput ? 400 : 413, contentType: "text/plain", body: Data("\(error)".utf8))
    }
  }
}
