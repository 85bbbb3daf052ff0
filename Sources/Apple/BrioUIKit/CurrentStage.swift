import BrioClock
@_spi(Engine) import BrioViewCore
import Foundation

/// What UIKit's objects, which have no place among the views, know of the stage whose code is running.
@MainActor
package enum CurrentStage {
  private final class Memory {
    var environment: EnvironmentValues?
  }

  package static var graph: ViewGraph? { StageServices.current?.graph }
  package static var time: Double { graph?.time ?? 0 }

  /// That of the wrapped view which was last updated.
  static var environment: EnvironmentValues {
    get {
      var environment = graph?.part(Memory()).environment ?? EnvironmentValues()
      environment.graph = graph
      return environment
    }
    set { graph?.part(Memory()).environment = newValue.withoutGraph }
  }

  package static func warn(_ message: String) { graph?.warn(message) }

  /// Runs an action at a time on the stage's clock. Outside a stage, or at an infinite time, it never runs.
  @discardableResult
  package static func schedule(at time: Double, _ action: @escaping @MainActor () -> Void) -> StageClock.Event? {
    time.isFinite ? graph?.clock.schedule(at: time, action) : nil
  }

  /// The size that a view would choose, without showing it.
  static func size(of view: some View, for proposal: ProposedViewSize) -> CGSize {
    guard let graph else { return .zero }
    let host = HostNode(at: NodeSite(graph: graph, parent: nil, scope: nil))
    defer { host.unmount() }
    host.show(VStack { view }, in: environment)
    return host.contentElements.first?.size(for: proposal) ?? .zero
  }
}

extension EnvironmentValues {
  /// The graph owns what is remembered of it, so that must not own the graph.
  fileprivate var withoutGraph: EnvironmentValues {
    var kept = EnvironmentValues()
    (kept.colorScheme, kept.displayScale, kept.locale) = (colorScheme, displayScale, locale)
    return kept
  }
}
