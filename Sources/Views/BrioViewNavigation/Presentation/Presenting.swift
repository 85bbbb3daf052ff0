import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

extension View {
  /// Gives presented content a way to be dismissed, and keeps it apart from the list, the bars and the scroll view of
  /// the view that presents it.
  func presented(dismissedBy dismisser: Dismisser) -> some View {
    resettingScrolling()
      .changingEnvironment {
        $0.leaveList()
        $0.leaveMenu()
        ($0.dismisser, $0.navigation, $0.outerSearch, $0.selectionListener) = (dismisser, nil, nil, nil)
        ($0.font, $0.foregroundStyles, $0.editMode) = (nil, nil, nil)
        $0.labelStyles.removeAll { $0 is BarLabelStyle }
      }
      .transformPreference(ScreenTraits.self) { $0 = ScreenTraits() }
      .transformPreference(SheetTraits.self) { $0 = SheetTraits() }
  }

  /// Also runs an action when a button that has this view for its look is tapped.
  func closing(_ dismisser: Dismisser?) -> some View {
    simultaneousGesture(PressGesture().onEnded { _ in dismisser?.action() })
  }
}

/// Darkens the stage behind something presented, and takes the touches that miss that.
struct Scrim: View {
  var strength: Double = 1
  var tap: () -> Void = {}

  var body: some View {
    Color(light: 0, dark: 0, alphas: (0.2 * strength, 0.48 * strength)).touchableThroughout().onTapGesture(perform: tap)
      .ignoresSafeArea()
  }
}

/// Puts its view next to an anchor, on the side that has room, and within the bounds.
struct Anchored: Arranger {
  /// From the top left of the bounds.
  let anchor: CGRect
  var gap: CGFloat = 6

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let bounds = CGRect(size: proposal.replacingUnspecifiedDimensions())
    let room = bounds.insetBy(dx: 8, dy: 8)
    return Arrangement(
      size: bounds.size,
      slots: children.map { child in
        let ideal = child.size(for: .unspecified)
        let offer = ProposedViewSize(width: min(ideal.width, room.width), height: min(ideal.height, room.height))
        let size = child.size(for: offer)
        let third = (anchor.midX / max(bounds.width / 3, 1)).rounded(.down)
        let x = third <= 0 ? anchor.minX : third >= 2 ? anchor.maxX - size.width : anchor.midX - size.width / 2
        let fitsBelow = anchor.maxY + gap + size.height <= room.maxY || anchor.midY < bounds.midY
        let y = fitsBelow ? anchor.maxY + gap : anchor.minY - gap - size.height
        return Arrangement.Slot(
          origin: CGPoint(
            x: max(min(x, room.maxX - size.width), room.minX), y: max(min(y, room.maxY - size.height), room.minY)),
          proposal: offer)
      })
  }
}

/// A menu or a popover. It grows out of its anchor, and a tap beside it dismisses it.
struct Popup<Content: View>: View {
  @Environment(\.layoutDirection) private var direction: LayoutDirection
  let isShown: Bool
  let anchor: CGRect
  let dismisser: Dismisser
  @ViewBuilder let content: () -> Content

  var body: some View {
    GeometryReader { proxy in
      let bounds = proxy.frame(in: .global)
      let local = anchor.offsetBy(dx: -bounds.minX, dy: -bounds.minY)
      let middle = UnitPoint(x: local.midX / max(bounds.width, 1), y: local.midY / max(bounds.height, 1))
      ZStack {
        if isShown {
          Scrim(strength: 0) { dismisser.action() }
          Anchored(anchor: local)(
            content().environment(\.layoutDirection, direction).background(.regularMaterial, in: .rect).clipShape(
              .rect(cornerRadius: 13)
            )
            .background { RoundedRectangle(cornerRadius: 13).fill(.black.opacity(0.16)).blur(radius: 28).offset(y: 8) }
          )
          .transition(.scale(0.3, anchor: middle).combined(with: .opacity).animation(.snappy(duration: 0.3)))
        }
      }
    }
    .environment(\.layoutDirection, .leftToRight)
  }
}
