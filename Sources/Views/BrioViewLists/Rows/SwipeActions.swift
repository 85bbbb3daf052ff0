import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// How far a row has been swiped.
@MainActor
final class SwipeState {
  fileprivate let edge = Signal(HorizontalEdge.trailing)
  /// Toward the trailing edge, while a finger holds it.
  fileprivate let drag = Signal<CGFloat?>(nil)
  fileprivate var start: CGFloat = 0
  fileprivate var buttons: [HorizontalEdge: Element] = [:]

  func open(_ edge: HorizontalEdge, in openRow: Signal<ObjectIdentifier?>) {
    (self.edge.value, openRow.value) = (edge, ObjectIdentifier(self))
  }

  /// That of an edge's buttons when they are all in sight.
  fileprivate func width(at edge: HorizontalEdge) -> CGFloat { buttons[edge]?.size(for: .unspecified).width ?? 0 }
}

struct Swipeable: ViewModifier {
  /// A swipe over this share of the row presses the first button.
  private static let fullShare: CGFloat = 0.6

  @Environment(\.layoutDirection) private var direction: LayoutDirection
  let swipes: [RowTraits.Swipe]
  let state: SwipeState
  let openRow: Signal<ObjectIdentifier?>

  func body(content: Content) -> some View {
    let shift = swipes.isEmpty ? 0 : state.drag.value ?? restingShift
    content.offset(x: shift)
      .background(alignment: .leading) { actions(at: .leading, width: max(shift, 0)) }
      .background(alignment: .trailing) { actions(at: .trailing, width: max(-shift, 0)) }
      .gesture(swipes.isEmpty ? nil : swipe)
  }

  private var restingShift: CGFloat {
    guard openRow.value == ObjectIdentifier(state) else { return 0 }
    return state.edge.value == .leading ? state.width(at: .leading) : -state.width(at: .trailing)
  }

  @ViewBuilder private func actions(at edge: HorizontalEdge, width: CGFloat) -> some View {
    let own = swipes.filter { $0.edge == edge }
    if !own.isEmpty {
      ButtonStrip(isReversed: edge == .trailing)(ForEach(own.indices, id: \.self) { own[$0].actions })
        .wrapped(in: Finder.self, { [state] in state.buttons[edge] = $0 })
        .buttonStyle(SwipeButtonStyle { withAnimation(.snappy) { openRow.value = nil } })
        .frame(width: width).clipped().opacity(width > 0 || state.edge.value == edge ? 1 : 0)
    }
  }

  private var swipe: some Gesture {
    SidewaysDrag(sign: direction == .rightToLeft ? -1 : 1).onChanged { drag in
      if state.drag.current == nil {
        state.start = restingShift
        if state.start == 0 { withAnimation(.snappy) { openRow.value = nil } }
      }
      let wanted = state.start + drag.distance
      let edge: HorizontalEdge = wanted > 0 ? .leading : .trailing
      (state.edge.value, state.drag.value) = (edge, swipes.contains { $0.edge == edge } ? wanted : 0)
    }
    .onEnded { drag in
      let (shift, edge) = (state.drag.current ?? 0, state.edge.current)
      let reach = (shift + drag.speed / 4) * (edge == .leading ? 1 : -1)
      let isFull = abs(shift) > Self.fullShare * drag.width && swipes.first { $0.edge == edge }?.allowsFullSwipe == true
      withAnimation(.snappy(duration: 0.35)) {
        state.drag.value = nil
        openRow.value = shift != 0 && !isFull && reach > state.width(at: edge) / 2 ? ObjectIdentifier(state) : nil
        if isFull { state.buttons[edge]?.markedButtons.first?.press() }
      }
    }
    .onFinish { withAnimation(.snappy) { state.drag.value = nil } }
  }
}

/// A drag that is more sideways than up or down.
package struct SidewaysDrag: Gesture {
  package struct Value: Equatable {
    /// Toward the trailing edge.
    package let distance: CGFloat
    package let speed: CGFloat
    /// That of the view.
    package let width: CGFloat
  }

  private let sign: CGFloat
  private let edgeWidth: CGFloat

  /// - Parameter sign: 1 if trailing is right, or else -1.
  /// - Parameter edgeWidth: How near to the leading edge it must start.
  package init(sign: CGFloat, edgeWidth: CGFloat = .infinity) { (self.sign, self.edgeWidth) = (sign, edgeWidth) }

  package var body: AnyGesture<Value> {
    AnyGesture { step, memory in
      guard let finger = step.finger else { return .failed }
      let (drag, width) = (step.dragValue(from: finger.origin, in: .global), step.element.frame.width)
      var progress: (start: CGFloat, hasBegun: Bool) = memory.recall((step.location().x, false))
      guard (sign > 0 ? progress.start : width - progress.start) <= edgeWidth else { return .failed }
      if !progress.hasBegun {
        guard finger.hasSlipped else { return finger.isDown ? .possible(nil) : .failed }
        guard abs(drag.translation.width) > abs(drag.translation.height) else { return .failed }
        progress.hasBegun = true
        memory.note = progress
      }
      let value = Value(distance: sign * drag.translation.width, speed: sign * drag.velocity.width, width: width)
      return finger.isDown ? .active(value) : .ended(value)
    }
  }
}

/// Buttons of one width, side by side, that share what is offered.
private struct ButtonStrip: Arranger {
  let isReversed: Bool

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let count = CGFloat(max(children.count, 1))
    let width = proposal.width.map { $0 / count } ?? children.map { $0.size(for: .unspecified).width }.max() ?? 0
    let offer = ProposedViewSize(width: width, height: proposal.height)
    return Arrangement(
      size: CGSize(width: width * count, height: proposal.height ?? 44),
      slots: children.indices.map {
        Arrangement.Slot(
          origin: CGPoint(x: width * CGFloat(isReversed ? children.count - 1 - $0 : $0), y: 0), proposal: offer)
      })
  }
}

private final class Finder: WrapperElement, ConfigurableElement {
  func configure(_ report: (Element) -> Void, in _: EnvironmentValues) { report(self) }
}

private struct SwipeButtonStyle: ButtonStyle {
  @Environment(\.tint) private var tint: AnyShapeStyle?
  let close: () -> Void

  func makeBody(configuration: Configuration) -> some View {
    configuration.label.labelStyle(.iconOnly).imageScale(.large).font(.subheadline.weight(.medium)).foregroundStyle(
      .white
    )
    .fixedSize().padding(.horizontal, 12).frame(minWidth: 74)
    .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity)
    .background(tint ?? AnyShapeStyle(configuration.role == .destructive ? Color.red : .gray), in: .rect)
    .clipped().markedAsButton().simultaneousGesture(TapGesture().onEnded(close))
  }
}
