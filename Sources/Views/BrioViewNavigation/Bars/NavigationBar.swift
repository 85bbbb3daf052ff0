import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// The bar at the top of a screen. Its large title and its search field scroll away with the content.
struct NavigationBar: View {
  struct Back {
    let title: Text?
    let action: @MainActor () -> Void
  }

  static let rowHeight: CGFloat = 44
  private static let extraHeight: CGFloat = 52

  @Environment(\.self) private var environment: EnvironmentValues
  let traits: ScreenTraits
  let isLarge: Bool
  let scrolled: Signal<CGFloat>
  let back: Back?

  /// What it takes of the safe area. A bar with nothing to show takes none.
  var height: CGFloat {
    let isEmpty = traits.title == nil && traits.toolbars.isEmpty && traits.search == nil && back == nil
    return isEmpty || appearance.isHidden || traits.navigationBar.visibility == .hidden
      ? 0 : Self.rowHeight + titleHeight + searchHeight
  }

  private var appearance: ControlAppearance.Bar { ControlAppearance.current.navigationBar }
  private var titleHeight: CGFloat { isLarge ? Self.extraHeight : 0 }
  private var searchHeight: CGFloat { traits.search == nil ? 0 : Self.extraHeight }

  var body: some View {
    // The title goes first, and the search field then stays under the bar.
    let offset = min(scrolled.value, titleHeight + 1)
    let isUnder = offset > titleHeight
    VStack(spacing: 0) {
      row(showsTitle: !isLarge || offset > titleHeight - 12)
      if isLarge {
        traits.title?.font(appearance.largeTitle.font ?? .largeTitle.bold()).foregroundColor(
          appearance.largeTitle.color
        ).lineLimit(1).padding(.horizontal, 16).frame(height: titleHeight - 4)
          .padding(.bottom, 4)
          .frame(maxWidth: .infinity, alignment: .leading)
          .frame(height: max(titleHeight - offset, 0), alignment: .bottom).clipped().allowsHitTesting(false)
      }
      if let search = traits.search { SearchField(search: search).frame(height: searchHeight, alignment: .top) }
    }
    .background { BarBackground(look: traits.navigationBar, appearance: appearance, isUnder: isUnder, edge: .top) }
    .changingEnvironment { [color = appearance.itemColor] in
      if let color { $0.tint = AnyShapeStyle(color) }
      ($0.foregroundStyles, $0.font, $0.colorScheme) = (nil, nil, traits.navigationBar.colorScheme ?? $0.colorScheme)
    }
    .transaction { if scrolled.current != 0 { $0.animation = nil } }
  }

  private func row(showsTitle: Bool) -> some View {
    PreferenceReader<FilledRegions>(readsEarly: true) { filled in
      BarRow()(
        Group {
          HStack(spacing: 16) {
            if let back, traits.hidesBackButton != true { backButton(back) }
            ToolbarRegion(toolbars: traits.toolbars, region: .leading)
          }
          HStack {
            ToolbarRegion(toolbars: traits.toolbars, region: .middle)
            if filled?.contains(.middle) != true {
              traits.title?.font(appearance.title.font ?? .headline).foregroundColor(appearance.title.color).opacity(
                showsTitle ? 1 : 0
              ).animation(
                .easeInOut(duration: 0.2), value: showsTitle)
            }
          }
          HStack(spacing: 16) { ToolbarRegion(toolbars: traits.toolbars, region: .trailing) }
        }
      )
      .lineLimit(1).padding(.horizontal, 16).frame(height: Self.rowHeight)
    }
  }

  private func backButton(_ back: Back) -> some View {
    Button(action: back.action) {
      Chevron(height: -17).padding(.leading, -6)
      // As on iOS, a long title makes way.
      back.title.flatMap { $0.string(in: environment).count <= 14 ? $0 : nil } ?? Text("Back")
    }
    .buttonStyle(.borderless).frame(height: Self.rowHeight).accessibilityLabel("Back")
  }
}

/// Leading items, a title that is centred if there is room, and trailing items.
private struct BarRow: Arranger {
  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    let size = proposal.replacingUnspecifiedDimensions()
    func offer(_ width: CGFloat) -> ProposedViewSize { ProposedViewSize(width: max(width, 0), height: size.height) }
    let trailing = children[2].size(for: offer(size.width)).width
    let leading = children[0].size(for: offer(size.width - trailing)).width
    let offers = [offer(size.width - trailing), offer(size.width - leading - trailing - 16), offer(size.width)]
    let middle = children[1].size(for: offers[1]).width
    let starts = [
      0, min(max((size.width - middle) / 2, leading + 8), size.width - trailing - 8 - middle), size.width - trailing,
    ]
    return Arrangement(
      size: size,
      slots: children.indices.map {
        Arrangement.Slot(
          origin: CGPoint(x: starts[$0], y: (size.height - children[$0].size(for: offers[$0]).height) / 2),
          proposal: offers[$0])
      })
  }
}

/// A bar's material and hairline, which show while content is under it.
struct BarBackground: View {
  let look: ScreenTraits.Bar
  var appearance = ControlAppearance.Bar()
  let isUnder: Bool
  let edge: VerticalEdge

  var body: some View {
    let own = isUnder ? appearance.overContent : appearance.atEdge
    let isShown =
      look.backgroundVisibility == .visible || ((isUnder || own != nil) && look.backgroundVisibility != .hidden)
    ZStack {
      if isShown {
        Rectangle().fill(look.background ?? own?.style ?? AnyShapeStyle(.bar))
          .overlay(alignment: edge == .top ? .bottom : .top) { if own?.hasLine != false { Divider() } }
          .ignoresSafeArea(edges: [.horizontal, edge == .top ? .top : .bottom])
          .transition(.opacity.animation(.easeInOut(duration: 0.12)))
      }
    }
  }
}

/// It has no height unless some item is placed in it.
struct BottomBar: View {
  let toolbars: [AnyView]
  let look: ScreenTraits.Bar

  var body: some View {
    PreferenceReader<FilledRegions>(readsEarly: true) { filled in
      let isShown = filled?.isEmpty == false
      return HStack(spacing: 16) { ToolbarRegion(toolbars: toolbars, region: .bottom) }.padding(.horizontal, 16)
        .frame(maxWidth: .infinity).frame(height: isShown ? 49 : 0)
        .background { if isShown { BarBackground(look: look, isUnder: true, edge: .bottom) } }
    }
  }
}
