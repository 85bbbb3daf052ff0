import SwiftUI

/// A small stack of photos to choose from. The first tap fans them out, and the next picks one.
///
/// ```swift
/// PhotoFan(photos, selection: $chosen) { Image($0).resizable().scaledToFill() }
/// ```
///
/// It is as wide as its thumbnails need. If that is more than it is offered, the fan scrolls.
public struct PhotoFan<Item: Hashable, Thumbnail: View>: View {
  private let items: [Item]?
  private let thumbnail: (Item) -> Thumbnail

  @Binding private var selection: Item?
  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  /// The items for which it was opened, so that others arrive as a stack again.
  @State private var fanned: [Item]?

  /// - Parameters:
  ///   - items: Nil while they load, which shows a spinner. With none, the view closes to nothing.
  ///   - selection: The one with the white border.
  ///   - thumbnail: Is offered 46 x 68 points, and clipped.
  public init(_ items: [Item]?, selection: Binding<Item?>, @ViewBuilder thumbnail: @escaping (Item) -> Thumbnail) {
    (self.items, self.thumbnail) = (items, thumbnail)
    _selection = selection
  }

  private var isFanned: Bool { items != nil && (items == fanned || items?.count == 1) }
  private var pitch: CGFloat { isFanned ? Slot.size.width + 8 : 12 }

  private var size: CGSize {
    guard let items else { return Slot.size }
    return items.isEmpty
      ? .zero : CGSize(width: Slot.size.width + pitch * CGFloat(items.count - 1), height: Slot.size.height)
  }

  public var body: some View {
    ZStack(alignment: .leading) {
      if let items {
        row(of: items).id(items)
      } else {
        Slot.outline.fill(Color.primary.opacity(0.1))
          .overlay { ProgressView() }
          .frame(width: Slot.size.width, height: Slot.size.height)
          .accessibilityLabel("Looking for photos")
          .transition(.scale(scale: reducesMotion ? 1 : 0.5).combined(with: .opacity))
      }
    }
    .frame(maxWidth: size.width, alignment: .leading)
    .frame(height: size.height)
    .accessibilityElement(children: .contain)
    .accessibilityIdentifier("photo-fan")
    .animation(.smooth(duration: 0.35), value: items)
    .sensoryFeedback(.selection, trigger: selection) { _, new in new != nil }
    .onChange(of: items) { fanned = nil }
  }

  private func row(of items: [Item]) -> some View {
    ScrollView(.horizontal) {
      ZStack(alignment: .leading) {
        ForEach(items.indices, id: \.self) { index in
          Slot(index: index, isSelected: items[index] == selection) { thumbnail(items[index]) }
            .onTapGesture { tap(items[index]) }
            .accessibilityLabel("Photo \(index + 1) of \(items.count)")
            .accessibilityAddTraits(items[index] == selection ? [.isButton, .isSelected] : .isButton)
            .offset(x: pitch * CGFloat(index))
            .zIndex(-Double(index))
        }
      }
      .frame(width: size.width, alignment: .leading)
    }
    .scrollIndicators(.hidden)
    .scrollDisabled(!isFanned)
    .transition(.asymmetric(insertion: .identity, removal: .opacity))
  }

  private func tap(_ item: Item) {
    if isFanned {
      withAnimation(.easeInOut(duration: 0.25)) { selection = item }
    } else {
      withAnimation(reducesMotion ? nil : .spring(response: 0.5, dampingFraction: 0.85)) { fanned = items }
    }
  }
}

/// One thumbnail, which pops in when it appears.
private struct Slot: View {
  static let size = CGSize(width: 46, height: 68)
  static let outline = RoundedRectangle(cornerRadius: 8, style: .continuous)

  private let index: Int
  private let isSelected: Bool
  private let content: AnyView

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var isShown: Bool = false

  init(index: Int, isSelected: Bool, content: () -> some View) {
    (self.index, self.isSelected, self.content) = (index, isSelected, AnyView(content()))
  }

  var body: some View {
    content
      .frame(width: Self.size.width, height: Self.size.height)
      .clipShape(Self.outline.inset(by: 1))
      .overlay { Self.outline.strokeBorder(Color(white: isSelected ? 1 : 0.2), lineWidth: 2) }
      .animation(.easeInOut(duration: 0.25), value: isSelected)
      .contentShape(Self.outline)
      .accessibilityElement()
      .accessibilityIdentifier("photo-fan.\(index)")
      .scaleEffect(isShown || reducesMotion ? 1 : 0.5)
      .opacity(isShown ? 1 : 0)
      .onAppear {
        // Those far down a long stack would otherwise still be missing when it is opened.
        let delay = 0.05 * Double(min(index, 30))
        withAnimation(.spring(response: 0.5, dampingFraction: 0.8).delay(delay)) { isShown = true }
      }
  }
}
