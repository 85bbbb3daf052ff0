import BrioClock
import Foundation
@_exported import UniformTypeIdentifiers

/// A value that can be dragged. It never leaves the process, so it is handed over as it is.
public protocol Transferable {}

extension String: Transferable {}
extension URL: Transferable {}
extension Data: Transferable {}

/// Carries one value from a drag to a drop.
public final class NSItemProvider: NSObject {
  private let value: Any?
  private let type: String
  public var suggestedName: String?

  public init(item: Any?, typeIdentifier: String?) { (value, type) = (item, typeIdentifier ?? UTType.data.identifier) }
  public override convenience init() { self.init(item: nil, typeIdentifier: nil) }
  public convenience init?(contentsOf url: URL?) { self.init(item: url, typeIdentifier: UTType.url.identifier) }

  public convenience init(object: Any) {
    let type: UTType =
      object is NSURL || object is URL
      ? .url : object is NSString || object is String ? .text : object is UIImage ? .image : .data
    self.init(item: object, typeIdentifier: type.identifier)
  }

  /// An empty provider goes anywhere, as apps that only reorder their views expect.
  public func hasItemConformingToTypeIdentifier(_ identifier: String) -> Bool {
    value == nil || identifier == type || identifier == UTType.data.identifier
      || identifier.hasSuffix("text") && type.hasSuffix("text")
  }

  public func canLoadObject<Object>(ofClass kind: Object.Type) -> Bool { value is Object }

  @discardableResult
  public func loadObject<Object>(
    ofClass kind: Object.Type, completionHandler: @escaping (Object?, (any Error)?) -> Void
  ) -> Progress {
    DelayedCall(after: 0) { [value] in completionHandler(value as? Object, nil) }
    return Progress(totalUnitCount: 0)
  }

  func object<Object>(as kind: Object.Type) -> Object? { value as? Object }
}
