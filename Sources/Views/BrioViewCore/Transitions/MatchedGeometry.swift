import BrioGeometry
import Foundation

/// Which parts of a frame are matched.
public struct MatchedGeometryProperties: OptionSet, Sendable {
  public let rawValue: UInt32
  public init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Where the anchor point lies.
  public static let position: MatchedGeometryProperties = .init(rawValue: 1)
  /// The size that the view is offered, which it may not take.
  public static let size: MatchedGeometryProperties = .init(rawValue: 2)
  /// Both the position and the size.
  public static let frame: MatchedGeometryProperties = [.position, .size]
}

extension View {
  /// Ties this view's frame to that of others with the same identifier. A source that replaces another moves from its
  /// frame; a view that is not a source takes the source's frame.
  public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    let key = MatchedGeometryRegistry.Key(id: id, namespace: namespace)
    return wrapped(in: MatchedElement.self, .init(key: key, properties: properties, anchor: anchor, isSource: isSource))
  }
}

/// The current source of each group of matched views.
@MainActor
final class MatchedGeometryRegistry {
  struct Key: Hashable {
    let id: AnyHashable
    let namespace: Namespace.ID
  }

  fileprivate var sources: [Key: MatchedElement] = [:]
}

/// Its content is placed once layout is over, when the frames of all sources are known.
private final class MatchedElement: WrapperElement, ConfigurableElement, LayoutObserver {
  struct Settings: Equatable {
    let key: MatchedGeometryRegistry.Key
    let properties: MatchedGeometryProperties
    let anchor: UnitPoint
    let isSource: Bool
  }

  private var settings: Settings?
  /// The frame on the stage as of the last layout.
  private var stageFrame: CGRect?

  func configure(_ settings: Settings, in environment: EnvironmentValues) {
    guard settings != self.settings else { return }
    if self.settings == nil { graph.addLayoutObserver(self) } else { resignAfterUpdate() }
    self.settings = settings
    setNeedsLayout()
  }

  override func placeContent() {
    guard let settings, settings.isSource, isPresent else { return }
    let previous = graph.matchedGeometry.sources.updateValue(self, forKey: settings.key)
    // A first placement is never animated, so this sets where the next one starts from.
    if !content.hasBeenPlaced, let start = previous?.stageFrame, previous?.isPresent == false {
      placeContent(at: start)
    }
    super.placeContent()
  }

  func layoutDidFinish() {
    guard let settings, hasBeenPlaced else { return }
    stageFrame = frame(in: .global)
    guard !settings.isSource || !isPresent else { return }
    if let source = graph.matchedGeometry.sources[settings.key], source !== self, source.isPresent {
      placeContent(at: source.frame(in: .global))
    } else if isPresent {
      super.placeContent()
    } else {
      content.place(at: content.frame.origin, proposal: content.proposal)
    }
  }

  override func presenceDidChange() {
    if isPresent { setNeedsLayout() } else { resignAfterUpdate() }
  }

  /// A successor in the same update still needs to find this one.
  private func resignAfterUpdate() {
    guard let key = settings?.key else { return }
    graph.afterUpdate { [self] in
      let isStillSource = isPresent && settings?.key == key && settings?.isSource == true
      if !isStillSource, graph.matchedGeometry.sources[key] === self { graph.matchedGeometry.sources[key] = nil }
    }
  }

  private func placeContent(at target: CGRect) {
    guard let settings else { return }
    let offer = settings.properties.contains(.size) ? ProposedViewSize(target.size) : proposal
    let size = content.size(for: offer)
    let local = toStage.inverse.map { CGRect($0.apply(Rect(target))) } ?? target
    let pin = settings.anchor.point(in: settings.properties.contains(.position) ? local : frame)
    content.place(at: settings.anchor.origin(of: size, pinnedAt: pin), proposal: offer)
  }
}
