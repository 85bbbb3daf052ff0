import BrioClock
import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// The part of a view that a popover points at. Brio always takes its bounds.
public enum PopoverAttachmentAnchor {
  /// A rectangle.
  case rect(Anchor<CGRect>.Source)
  /// A point.
  case point(UnitPoint)
}

extension View {
  /// Shows a sheet for as long as a binding is true.
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    modifier(SheetPresenter(kind: .sheet, isPresented: isPresented, onDismiss: onDismiss) { AnyView(content()) })
  }

  /// Shows a sheet for as long as a binding has a value.
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    let value = item.wrappedValue
    return sheet(isPresented: item.isPresent(), onDismiss: onDismiss) { value.map { content($0).id($0.id) } }
  }

  /// Covers the stage for as long as a binding is true.
  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    modifier(SheetPresenter(kind: .cover, isPresented: isPresented, onDismiss: onDismiss) { AnyView(content()) })
  }

  /// Covers the stage for as long as a binding has a value.
  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    let value = item.wrappedValue
    return fullScreenCover(isPresented: item.isPresent(), onDismiss: onDismiss) { value.map { content($0).id($0.id) } }
  }

  /// Shows a popover, or at a compact width a sheet, for as long as a binding is true.
  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    modifier(SheetPresenter(kind: .popover, isPresented: isPresented, onDismiss: nil) { AnyView(content()) })
  }

  /// Shows a popover, or at a compact width a sheet, for as long as a binding has a value.
  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    let value = item.wrappedValue
    return popover(isPresented: item.isPresent()) { value.map { content($0).id($0.id) } }
  }
}

extension Animation {
  static let sheet = Animation.spring(duration: 0.42, bounce: 0)
}

private struct SheetPresenter: ViewModifier {
  enum Kind {
    case sheet, cover, popover
  }

  @Environment(\.graph) private var graph: ViewGraph?
  @State private var dismisser = Dismisser()
  @State private var recession = Signal<SheetRecession>(SheetRecession())
  let kind: Kind
  let isPresented: Binding<Bool>
  let onDismiss: (() -> Void)?
  let make: () -> AnyView

  func body(content: Content) -> some View {
    let isShown = isPresented.wrappedValue
    let dismisser = dismisser.doing { [isPresented] in isPresented.wrappedValue = false }
    let shrinking = isShown ? recession.value : SheetRecession()
    return content.windowLayer(isShown: isShown, recession: (shrinking.share, shrinking.isHeld ? nil : .sheet)) {
      anchor, isShown in
      if kind == .popover {
        PopoverHost(isShown: isShown, anchor: anchor, dismisser: dismisser, recession: recession, make: make).presented(
          dismissedBy: dismisser)
      } else {
        SheetHost(isShown: isShown, isCover: kind == .cover, dismisser: dismisser, recession: recession, make: make)
          .presented(dismissedBy: dismisser)
      }
    }
    .onChange(of: isShown) {
      if !isShown, let onDismiss, let graph { graph.clock.schedule(at: graph.time + 0.45) { onDismiss() } }
    }
  }
}

private struct PopoverHost: View {
  @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
  let isShown: Bool
  let anchor: CGRect
  let dismisser: Dismisser
  let recession: Signal<SheetRecession>
  let make: () -> AnyView

  @State private var staysPopover: Bool?

  /// Only the content says whether it stays a popover, so it is first made unseen, for no time, to ask it.
  var body: some View {
    let isPopup = sizeClass == .regular ? true : staysPopover
    Popup(isShown: isShown && isPopup == true, anchor: anchor, dismisser: dismisser) { VStack { make() } }
    SheetHost(
      isShown: isShown && isPopup == false, isCover: false, dismisser: dismisser, recession: recession, make: make)
    if isShown, isPopup == nil {
      let content = Unchanging(make())
      PreferenceReader<SheetTraits> { _ in
        content
      } didChange: {
        staysPopover = $0.staysPopover == true
      }
      .covered(true, linger: 0).transition(.identity)
    }
  }
}
