import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
  private var share: CGFloat = 0
  private var points: CGFloat = 0

  /// Nearly the whole screen.
  public static let large: PresentationDetent = fraction(1)
  /// About half of it.
  public static let medium: PresentationDetent = fraction(0.55)
  /// A share of the large height.
  public static func fraction(_ fraction: CGFloat) -> PresentationDetent { PresentationDetent(share: fraction) }
  /// In points, above the safe area's bottom.
  public static func height(_ height: CGFloat) -> PresentationDetent { PresentationDetent(points: height) }

  func height(atMost large: CGFloat) -> CGFloat { min(max((share * large + points).finite, 0), large) }
}

/// What a popover becomes at a compact width.
public enum PresentationAdaptation: Hashable, Sendable {
  /// A sheet.
  case automatic, sheet
  /// It stays a popover.
  case none, popover
}

/// Whether the views behind a sheet take touches.
public struct PresentationBackgroundInteraction: Sendable {
  fileprivate let limit: PresentationDetent?

  /// They do not.
  public static let automatic: PresentationBackgroundInteraction = .init(limit: nil)
  /// They do not.
  public static let disabled: PresentationBackgroundInteraction = automatic
  /// They do.
  public static let enabled: PresentationBackgroundInteraction = enabled(upThrough: .large)
  /// They do while the sheet is no higher than a detent.
  public static func enabled(upThrough detent: PresentationDetent) -> PresentationBackgroundInteraction {
    .init(limit: detent)
  }
}

/// What a sheet's content asks of it.
struct SheetTraits: PreferenceKey {
  static var defaultValue: SheetTraits { SheetTraits() }

  var detents: Set<PresentationDetent>?
  var selection: Binding<PresentationDetent>?
  var indicator: Visibility?
  var cornerRadius: CGFloat?
  var background: AnyView?
  var forbidsDismissing: Bool?
  var openUpTo: PresentationDetent?
  var staysPopover: Bool?

  static func reduce(value: inout SheetTraits, nextValue: () -> SheetTraits) {
    let next = nextValue()
    value = SheetTraits(
      detents: value.detents ?? next.detents, selection: value.selection ?? next.selection,
      indicator: value.indicator ?? next.indicator,
      cornerRadius: value.cornerRadius ?? next.cornerRadius, background: value.background ?? next.background,
      forbidsDismissing: value.forbidsDismissing ?? next.forbidsDismissing, openUpTo: value.openUpTo ?? next.openUpTo,
      staysPopover: value.staysPopover ?? next.staysPopover)
  }
}

extension View {
  /// Sets the heights at which the sheet that this view is on can rest. It starts at the lowest.
  public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
    asking(SheetTraits(detents: detents))
  }

  /// Sets the heights at which the sheet can rest, and binds the present one.
  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
    -> some View
  {
    asking(SheetTraits(detents: detents, selection: selection))
  }

  /// By default, a sheet with several detents has a grip.
  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    asking(SheetTraits(indicator: visibility))
  }
  /// Rounds the top of the sheet.
  public func presentationCornerRadius(_ radius: CGFloat?) -> some View { asking(SheetTraits(cornerRadius: radius)) }
  /// Fills the sheet or the cover.
  public func presentationBackground(_ style: some ShapeStyle) -> some View {
    presentationBackground { Rectangle().fill(style) }
  }

  /// Puts a view behind the content of the sheet or the cover.
  public func presentationBackground(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View
  {
    asking(
      SheetTraits(background: AnyView(content().frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)))
    )
  }

  /// Sets whether the views behind the sheet take touches, in which case they are not dimmed.
  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
    asking(SheetTraits(openUpTo: interaction.limit))
  }

  /// Keeps a drag, or a tap beside it, from closing the sheet.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    asking(SheetTraits(forbidsDismissing: isDisabled))
  }

  /// Sets what a popover becomes at a compact width.
  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    asking(SheetTraits(staysPopover: adaptation == .none || adaptation == .popover))
  }

  private func asking(_ own: SheetTraits) -> some View {
    transformPreference(SheetTraits.self) { SheetTraits.reduce(value: &$0) { own } }
  }
}
