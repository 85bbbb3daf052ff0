@_spi(Engine) import BrioViewCore
import Foundation

/// What a drop would do.
public enum DropOperation: Sendable {
  case cancel, forbidden, copy, move
}

/// A view's answer to a drag that is over it.
public struct DropProposal: Sendable {
  public let operation: DropOperation

  public init(operation: DropOperation) { self.operation = operation }
}

/// A drag, as a view under it sees it.
public struct DropInfo {
  public let location: CGPoint
  let item: NSItemProvider

  public func hasItemsConforming(to types: [UTType]) -> Bool {
    types.contains { item.hasItemConformingToTypeIdentifier($0.identifier) }
  }
  public func itemProviders(for types: [UTType]) -> [NSItemProvider] { hasItemsConforming(to: types) ? [item] : [] }
}

/// What is told as a drag passes over a view.
@MainActor @preconcurrency
public protocol DropDelegate {
  func validateDrop(info: DropInfo) -> Bool
  func performDrop(info: DropInfo) -> Bool
  func dropEntered(info: DropInfo)
  func dropUpdated(info: DropInfo) -> DropProposal?
  func dropExited(info: DropInfo)
}

extension DropDelegate {
  public func validateDrop(info: DropInfo) -> Bool { true }
  public func dropEntered(info: DropInfo) {}
  public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
  public func dropExited(info: DropInfo) {}
}

extension View {
  public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View {
    wrapped(in: DropElement.self, (types, delegate))
  }

  public func onDrop(
    of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
  ) -> some View {
    onDrop(
      of: types, delegate: PlainDrop(isTargeted: { isTargeted?.wrappedValue = $0 }, perform: { action([$0.item]) }))
  }

  public func dropDestination<Value: Transferable>(
    for type: Value.Type = Value.self, action: @escaping ([Value], CGPoint) -> Bool,
    isTargeted: @escaping (Bool) -> Void = { _ in }
  ) -> some View {
    let drop = PlainDrop(
      accepts: { $0.canLoadObject(ofClass: type) }, isTargeted: isTargeted,
      perform: { action([$0.item.object(as: type)].compactMap(\.self), $0.location) })
    return onDrop(of: [.data], delegate: drop)
  }
}

private struct PlainDrop: DropDelegate {
  var accepts: (NSItemProvider) -> Bool = { _ in true }
  let isTargeted: (Bool) -> Void
  let perform: (DropInfo) -> Bool

  func validateDrop(info: DropInfo) -> Bool { accepts(info.item) }
  func dropEntered(info: DropInfo) { isTargeted(true) }
  func dropExited(info: DropInfo) { isTargeted(false) }

  func performDrop(info: DropInfo) -> Bool {
    isTargeted(false)
    return perform(info)
  }
}

final class DropElement: WrapperElement, ConfigurableElement {
  private var types: [UTType] = []
  private(set) var delegate: (any DropDelegate)?

  func configure(_ settings: (types: [UTType], delegate: any DropDelegate), in _: EnvironmentValues) {
    (types, delegate) = settings
  }

  func info(_ item: NSItemProvider, at point: CGPoint) -> DropInfo {
    let frame = frame(in: .global)
    return DropInfo(location: CGPoint(x: point.x - frame.minX, y: point.y - frame.minY), item: item)
  }

  func accepts(_ item: NSItemProvider, at point: CGPoint) -> Bool {
    guard frame(in: .global).contains(point) else { return false }
    return info(item, at: point).hasItemsConforming(to: types)
      && delegate?.validateDrop(info: info(item, at: point)) == true
  }
}
