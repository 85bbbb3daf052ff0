import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// How far the screen behind a sheet has shrunk, from 0 to 1.
struct SheetRecession: Equatable {
  var share: Double = 0
  /// Whether a finger decides it.
  var isHeld: Bool = false
}

/// The layer of a sheet or of a full-screen cover.
struct SheetHost: View {
  let isShown: Bool
  let isCover: Bool
  let dismisser: Dismisser
  let recession: Signal<SheetRecession>
  let make: () -> AnyView

  var body: some View {
    GeometryReader { proxy in
      ZStack {
        if isShown {
          if isCover {
            Cover(height: proxy.size.height + proxy.safeAreaInsets[.vertical], content: Unchanging(make()))
          } else {
            Sheet(
              safeSize: proxy.size, insets: proxy.safeAreaInsets, dismisser: dismisser, recession: recession,
              content: Unchanging(make()))
          }
        }
      }
      .frame(width: proxy.size.width, height: proxy.size.height)
    }
  }
}

private struct Cover: View {
  @Environment(\.screenBackground) private var ground: Color
  let height: CGFloat
  let content: Unchanging

  var body: some View {
    PreferenceReader<ScreenTraits>(readsEarly: true) { screen in
      PreferenceReader<SheetTraits>(readsEarly: true) { traits in
        VStack { content }.frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
          .background { (traits?.background ?? AnyView(ground)).touchableThroughout().ignoresSafeArea() }
      }
      .transition((screen?.zoom.map { AnyTransition.zoom(from: $0) } ?? .offset(y: height)).animation(.sheet))
    }
  }
}

private struct Sheet: View {
  /// What a sheet is at a regular width and height.
  private static let formSize = CGSize(width: 580, height: 650)

  @Environment(\.self) private var environment: EnvironmentValues
  @State private var chosen: PresentationDetent?
  /// Downward, while a finger holds it.
  @State private var drag: CGFloat?
  let safeSize: CGSize
  let insets: EdgeInsets
  let dismisser: Dismisser
  let recession: Signal<SheetRecession>
  let content: Unchanging

  private var isForm: Bool { environment.horizontalSizeClass == .regular && environment.verticalSizeClass == .regular }
  /// As on a phone on its side.
  private var coversAll: Bool { environment.verticalSizeClass == .compact }
  /// Above the bottom of the safe area.
  private var largeHeight: CGFloat {
    if coversAll { return safeSize.height + insets.top }
    return isForm ? min(Self.formSize.height, safeSize.height) : safeSize.height + insets.top - max(insets.top, 20) - 10
  }

  var body: some View {
    let (drag, chosen) = (drag, chosen)
    PreferenceReader<SheetTraits>(readsEarly: true) { found in
      let traits = found ?? SheetTraits()
      let detents = (traits.detents.flatMap { $0.isEmpty || isForm || coversAll ? nil : $0 } ?? [.large]).sorted {
        height(of: $0) < height(of: $1)
      }
      let detent =
        [traits.selection?.wrappedValue, chosen].compactMap { $0 }.first(where: detents.contains) ?? detents[0]
      let (lowest, highest) = (height(of: detents[0]), height(of: detents[detents.count - 1]))
      let wanted = height(of: detent) - (drag ?? 0)
      let shown = min(max(wanted, lowest), highest)
      let sink = max(lowest - wanted, 0) * (traits.forbidsDismissing == true ? 0.15 : 1)
      let rise =
        isForm || coversAll || highest < largeHeight
        ? 0
        : 1 - (largeHeight - shown + sink)
          / (detents.count > 1 ? largeHeight - height(of: detents[detents.count - 2]) : largeHeight)
      if found != nil { recession.value = SheetRecession(share: Double(rise).clampedToUnit, isHeld: drag != nil) }
      return Group {
        if traits.openUpTo.map({ shown > height(of: $0) }) ?? true {
          Scrim(strength: 1 - sink / max(lowest, 1)) { if traits.forbidsDismissing != true { dismisser.action() } }
            .transition(.opacity.animation(.sheet))
        }
        card(
          traits, height: shown,
          hasGrip: traits.indicator == .visible || (traits.indicator != .hidden && detents.count > 1)
        )
        .offset(y: sink).animation(.sheet, value: traits.selection?.wrappedValue)
        .gesture(dragging(from: detent, among: detents, traits))
        .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: isForm ? .center : .bottom)
        .ignoresSafeArea(edges: isForm ? [] : [.horizontal, .bottom])
        .transition(.offset(y: isForm ? safeSize.height : shown + insets.bottom).animation(.sheet))
      }
    }
  }

  private func height(of detent: PresentationDetent) -> CGFloat { detent.height(atMost: largeHeight) }

  private func card(_ traits: SheetTraits, height: CGFloat, hasGrip: Bool) -> some View {
    let own = isForm ? EdgeInsets() : insets.keeping([.horizontal, .bottom])
    let radius = coversAll ? 0 : traits.cornerRadius ?? 10
    let width = isForm ? min(Self.formSize.width, safeSize.width) : safeSize.width
    return content.scrollYieldsAtTop(true).inScreen(withInsets: own)
      .frame(width: width + own[.horizontal], height: height + own.bottom)
      .background { traits.background ?? AnyView(Color(light: 0xFFFFFF, dark: 0x1C1C1E)) }
      .overlay(alignment: .top) {
        if hasGrip { Capsule().fill(Color.labels[2]).frame(width: 36, height: 5).padding(.top, 5) }
      }
      .touchableThroughout()
      .clipShape(
        UnevenRoundedRectangle(
          topLeadingRadius: radius, bottomLeadingRadius: isForm ? radius : 0, bottomTrailingRadius: isForm ? radius : 0,
          topTrailingRadius: radius)
      )
      .changingEnvironment { ($0.isElevated, $0.containerSize) = (true, CGSize(width: width, height: height)) }
  }

  /// It ends at the detent nearest to where the flick would take it, or closes.
  private func dragging(from detent: PresentationDetent, among detents: [PresentationDetent], _ traits: SheetTraits)
    -> some Gesture
  {
    DragGesture(coordinateSpace: .global).onChanged { drag = $0.translation.height }
      .onEnded { value in
        let end = height(of: detent) - value.predictedEndTranslation.height
        guard end >= height(of: detents[0]) / 2 || traits.forbidsDismissing == true else { return dismisser.action() }
        let nearest = detents.min { abs(height(of: $0) - end) < abs(height(of: $1) - end) } ?? detent
        withAnimation(.sheet) {
          (chosen, drag) = (nearest, nil)
          traits.selection?.wrappedValue = nearest
        }
      }
  }
}
