import SwiftUI

/// Where the pages and their cards lie along one long strip.
struct CardStripLayout {
  private static let gap: CGFloat = 16
  private static let aspect: CGFloat = 2.052

  let size: CGSize
  let card: CGSize
  /// How far the strip is scrolled when each page is at rest.
  private(set) var starts: [CGFloat] = []

  init(pages: [OnboardingPage], size: CGSize) {
    let width = max(min(0.45 * size.width, (size.height - 2 * Self.gap) / Self.aspect), 1)
    (self.size, card) = (size, CGSize(width: width, height: width * Self.aspect))
    var end: CGFloat = 0
    for page in pages {
      starts.append(end)
      // Cards crowd together toward the right, so a short page needs more than the stage to hide the next one.
      end += max(CGFloat(page.cards.count) * pitch, 1.2 * size.width)
    }
  }

  var pitch: CGFloat { card.width + Self.gap }

  /// The room before a page's first card. Cards that do not fill the stage are centred.
  func margin(cards: Int) -> CGFloat { max((size.width - pitch * CGFloat(cards) + Self.gap) / 2, Self.gap) }

  /// Beyond either end, the strip follows a third of the finger's travel.
  func scroll(page: Int, travel: CGFloat) -> CGFloat {
    guard let last: CGFloat = starts.last else { return 0 }
    let wanted = starts[page] - travel
    let inside = min(max(wanted, 0), last)
    return inside + (wanted - inside) / 3
  }
}

struct CardStrip: View {
  let pages: [OnboardingPage]
  let layout: CardStripLayout
  let scroll: CGFloat

  var body: some View {
    ZStack(alignment: .leading) {
      ForEach(pages.indices, id: \.self) { page in
        let left = layout.starts[page] - scroll
        ForEach(pages[page].cards.indices, id: \.self) { index in
          card(pages[page].cards[index])
            .accessibilityIdentifier("onboarding-carousel.card.\(page).\(index)")
            .modifier(
              Recession(
                left: left + layout.margin(cards: pages[page].cards.count) + layout.pitch * CGFloat(index),
                stageWidth: layout.size.width)
            )
        }
        if !pages[page].icons.isEmpty {
          IconMarquees(icons: pages[page].icons, size: CGSize(width: layout.size.width, height: layout.card.height))
            .offset(x: left)
        }
      }
    }
    .frame(width: layout.size.width, height: layout.size.height, alignment: .leading)
    .allowsHitTesting(false)
  }

  private func card(_ content: any View) -> some View {
    let outline = RoundedRectangle(cornerRadius: 0.13 * layout.card.width, style: .continuous)
    return AnyView(content)
      .frame(width: layout.card.width, height: layout.card.height)
      .clipShape(outline)
      .overlay { outline.strokeBorder(.white.opacity(0.28), lineWidth: 1) }
      .background { outline.fill(.black.opacity(0.3)).offset(y: 14).blur(radius: 16) }
  }
}

/// Moves a card to its place, smaller and drawn back the further right that is.
private struct Recession: GeometryEffect {
  var left: CGFloat
  let stageWidth: CGFloat

  nonisolated var animatableData: CGFloat {
    get { left }
    set { left = newValue }
  }

  func effectValue(size: CGSize) -> ProjectionTransform {
    // Unbounded, the formulas would bring distant cards back into sight.
    let u = min(max(left / max(stageWidth, 1), -1), 2)
    let scale = 1 - 0.3 * u
    let inset = (1 - scale) / 2
    return ProjectionTransform(
      CGAffineTransform(translationX: left - 60 * u * u + inset * size.width, y: inset * size.height)
        .scaledBy(x: scale, y: scale))
  }
}
