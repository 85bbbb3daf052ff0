import SwiftUI

/// One page of an `OnboardingCarousel`.
public struct OnboardingPage {
  let headline: String
  let colors: [Color]
  let cards: [any View]
  let icons: [Image]

  /// A page of tall cards, of which about three are in sight.
  ///
  /// - Parameters:
  ///   - headline: Markdown, so `**this**` is bold.
  ///   - colors: Of the background. Five are used, and fewer are repeated. By default, fire, sea and forest take turns.
  ///   - cards: Pictures, looping videos or any other views. Each is offered its card's size, and clipped.
  public init(_ headline: String, colors: [Color] = [], cards: [any View]) {
    (self.headline, self.colors, self.cards, icons) = (headline, colors, cards, [])
  }

  /// A page of four rows of icons that glide in alternate directions. The first 64 icons are dealt out among them.
  public init(_ headline: String, colors: [Color] = [], icons: [Image]) {
    (self.headline, self.colors, cards, self.icons) = (headline, colors, [], Array(icons.prefix(64)))
  }
}
