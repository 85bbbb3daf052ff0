import BrioGeometry
import BrioPicture
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// How a screen comes and goes.
public struct NavigationTransition {
  let source: ZoomSource?

  /// It slides in from the trailing edge.
  public static var automatic: NavigationTransition { NavigationTransition(source: nil) }

  /// It grows out of the view that has this `matchedTransitionSource`.
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> NavigationTransition {
    NavigationTransition(source: ZoomSource(id: sourceID, namespace: namespace))
  }
}

struct ZoomSource: Hashable {
  let id: AnyHashable
  let namespace: Namespace.ID
}

extension View {
  /// Sets how the pushed screen, or the full-screen cover, that this view is on comes and goes.
  public func navigationTransition(_ style: NavigationTransition) -> some View {
    changingScreen { $0.zoom = style.source }
  }

  /// Marks the view that a zoom transition starts from.
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View {
    wrapped(in: SourceElement.self, ZoomSource(id: id, namespace: namespace))
  }
}

extension AnyTransition {
  @MainActor static func screen(width: CGFloat, zoomingFrom source: ZoomSource?) -> AnyTransition {
    (source.map { zoom(from: $0) } ?? .offset(x: width)).animation(.navigation)
  }

  @MainActor static func zoom(from source: ZoomSource) -> AnyTransition {
    AnyTransition { $0.wrapped(in: ZoomElement.self, (source, $1 ? 0 : 1)) }
  }
}

@MainActor
private final class ZoomSources {
  var elements: [ZoomSource: Element] = [:]
}

private final class SourceElement: WrapperElement, ConfigurableElement {
  private var source: ZoomSource?

  func configure(_ source: ZoomSource, in _: EnvironmentValues) {
    forget()
    self.source = source
    graph.part(ZoomSources()).elements[source] = self
  }

  override func unmount() {
    super.unmount()
    forget()
  }

  private func forget() {
    let sources = graph.part(ZoomSources())
    if let source, sources.elements[source] === self { sources.elements[source] = nil }
  }
}

/// At 0, shows the top of its content in the source's frame, unseen; at 1, shows it as it is.
private final class ZoomElement: WrapperElement, ConfigurableElement {
  private var progress = Animated<Double>()
  private var source: ZoomSource?

  func configure(_ settings: (source: ZoomSource, progress: Double), in _: EnvironmentValues) {
    source = settings.source
    animate(&progress, to: settings.progress)
  }

  override func draw(_ moment: inout Moment) -> Picture {
    let (share, whole) = (moment.sample(progress), frame.inset(by: safeAreaInsets, times: -1))
    let origin = source.flatMap { graph.part(ZoomSources()).elements[$0] }
    let start =
      origin.map { localFrame(of: $0).offsetBy(dx: frame.minX, dy: frame.minY) }
      ?? whole.insetBy(dx: whole.width / 4, dy: whole.height / 4)
    func mixed(_ part: KeyPath<CGRect, CGFloat>) -> CGFloat {
      start[keyPath: part] + (whole[keyPath: part] - start[keyPath: part]) * share
    }
    let scale = mixed(\.width) / max(whole.width, 1)
    guard scale > 0 else { return Picture() }
    let window = CGRect(origin: whole.origin, size: CGSize(width: whole.width, height: mixed(\.height) / scale))
    let corner = 16 / scale * min(8 * (1 - share), 1)
    let move = Affine.translation(-whole.minX, -whole.minY).then(.scale(scale, scale)).then(
      .translation(mixed(\.minX), mixed(\.minY)))
    let edge = Layer.Clip(Outline(Path(roundedRect: window, cornerRadius: corner).bezier))
    return Picture(Layer(content.picture(&moment), transform: move, opacity: min(3 * share, 1), clip: edge))
  }
}
