import SwiftUI

/// A welcome screen whose pages turn by themselves or by a drag, over slowly moving clouds of colour. It fills the
/// space offered.
///
/// With reduced motion, the clouds and icons stand still, and pages cross-fade.
public struct OnboardingCarousel<Footer: View>: View {
  private struct Wait: Equatable {
    let page: Int
    let count: Int
    let interval: Double?
  }

  private let pages: [OnboardingPage]
  private let interval: Double?
  private let footer: Footer

  @Binding private var selection: Int
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  /// How far the finger has moved, while it drags.
  @State private var travel: CGFloat?

  /// - Parameters:
  ///   - pages: After the last, it goes back to the first.
  ///   - selection: The index of the page that shows. One that is out of range counts as the nearest.
  ///   - interval: The seconds that each page stays, counted afresh after a drag. Unless it is positive and finite,
  ///     pages turn only by hand.
  ///   - footer: Goes under the headline, such as a button to go on.
  public init(
    _ pages: [OnboardingPage], selection: Binding<Int>, interval: Double = 4,
    @ViewBuilder footer: () -> Footer = { EmptyView() }
  ) {
    self.pages = pages
    self.interval = interval.isFinite && interval > 0 ? min(interval, 1e9) : nil
    self.footer = footer()
    _selection = selection
  }

  private var page: Int { max(min(selection, pages.count - 1), 0) }
  private var turn: Animation {
    reducesMotion ? .easeInOut(duration: 0.3) : .spring(response: 0.6, dampingFraction: 0.9)
  }

  public var body: some View {
    GeometryReader { space in
      // Where it has too little room, it is drawn smaller.
      let fit = max(min(space.size.width / 240, space.size.height / 420, 1), 0.01)
      carousel.frame(width: space.size.width / fit, height: space.size.height / fit).scaleEffect(
        fit, anchor: .topLeading)
    }
  }

  private var carousel: some View {
    VStack(spacing: 0) {
      GeometryReader { area in
        let strip = CardStripLayout(pages: pages, size: area.size)
        ZStack {
          CardStrip(pages: pages, layout: strip, scroll: strip.scroll(page: page, travel: travel ?? 0))
            .id(reducesMotion ? page : 0)
        }
        .preference(key: PageStarts.self, value: strip.starts)
      }
      .padding(.top, 60)
      headline
      dots.padding(.top, 20).padding(.bottom, 28)
      footer
    }
    .foregroundStyle(.white)
    .animation(turn, value: page)
    .backgroundPreferenceValue(PageStarts.self) { starts in
      ColorClouds(colors: pages.isEmpty ? [] : pages[page].colors, page: page).gesture(drag(among: starts))
    }
    .clipped()
    .task(id: Wait(page: page, count: pages.count, interval: travel == nil ? interval : nil)) {
      guard let interval, travel == nil, pages.count > 1, (try? await Task.sleep(for: .seconds(interval))) != nil else {
        return
      }
      selection = (page + 1) % pages.count
    }
  }

  private var headline: some View {
    ZStack {
      ForEach(pages.indices, id: \.self) { index in
        let isAway = index != page
        Text(LocalizedStringKey(pages[index].headline))
          .accessibilityIdentifier("onboarding-carousel.headline.\(index)")
          .blur(radius: isAway && !reducesMotion ? 8 : 0)
          .scaleEffect(isAway && !reducesMotion ? 0.9 : 1)
          .opacity(isAway ? 0 : 1)
          .accessibilityHidden(isAway)
      }
    }
    .font(.system(size: 32, weight: .light))
    .tracking(-0.4)
    .multilineTextAlignment(.center)
    .lineLimit(3)
    .minimumScaleFactor(0.6)
    .padding(.horizontal, 28)
    .allowsHitTesting(false)
  }

  /// Of many pages, only those around the present one have a dot.
  private var dots: some View {
    let first = max(min(page - 4, pages.count - 9), 0)
    return HStack(spacing: 7) {
      ForEach(pages.indices.dropFirst(first).prefix(9), id: \.self) { index in
        Capsule().opacity(index == page ? 1 : 0.35).frame(width: index == page ? 22 : 7, height: 7)
      }
    }
    .opacity(pages.count > 1 ? 1 : 0)
    .allowsHitTesting(false)
    .accessibilityLabel("Page \(page + 1) of \(pages.count)")
  }

  private func drag(among starts: [CGFloat]) -> some Gesture {
    DragGesture()
      .onChanged { travel = $0.translation.width }
      .onEnded { drag in
        let reachable = (page - 1..<page + 2).clamped(to: starts.indices)
        let end = starts.indices.contains(page) ? starts[page] - drag.predictedEndTranslation.width : 0
        withAnimation(turn) {
          selection = reachable.min { abs(starts[$0] - end) < abs(starts[$1] - end) } ?? selection
          travel = nil
        }
      }
  }
}

private struct PageStarts: PreferenceKey {
  static let defaultValue: [CGFloat] = []

  static func reduce(value: inout [CGFloat], nextValue: () -> [CGFloat]) { value += nextValue() }
}
