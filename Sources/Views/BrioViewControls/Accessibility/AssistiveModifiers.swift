@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

/// The way in which assistive technology, which a stage does not have, changes a value.
public enum AccessibilityAdjustmentDirection: Hashable, Sendable {
  /// Up and down.
  case increment, decrement
}

/// The rank of a heading to assistive technology, which a stage does not have.
public enum AccessibilityHeadingLevel: Hashable, Sendable {
  /// Accepted so that code compiles. None of them has an effect.
  case unspecified, h1, h2, h3, h4, h5, h6
}

/// Which view assistive technology, which a stage does not have, is on. It is a plain state.
public typealias AccessibilityFocusState = FocusState

extension View {
  /// Gives the view a name to be found by, from a literal with formatted values in it.
  @_disfavoredOverload
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { accessibilityLabel(Text(labelKey)) }
  /// Gives the view a value that a test can read, from a literal with formatted values in it.
  @_disfavoredOverload
  public func accessibilityValue(_ valueKey: LocalizedStringKey) -> some View { accessibilityValue(Text(valueKey)) }
  /// The older spelling of `accessibilityLabel`.
  public func accessibility(label: Text) -> some View { accessibilityLabel(label) }
  /// The older spelling of `accessibilityValue`.
  public func accessibility(value: Text) -> some View { accessibilityValue(value) }
  /// The older spelling of `accessibilityIdentifier`.
  public func accessibility(identifier: String) -> some View { accessibilityIdentifier(identifier) }
}

/// These speak only to assistive technology, and are accepted so that code which uses them compiles.
extension View {
  /// Has no effect: nothing is read aloud.
  public func accessibilityHint(_ hint: Text) -> some View { self }
  /// Has no effect: nothing is read aloud.
  public func accessibilityHint(_ hint: LocalizedStringKey) -> some View { self }
  /// Has no effect: nothing is read aloud.
  @_disfavoredOverload
  public func accessibilityHint(_ hint: some StringProtocol) -> some View { self }
  /// Has no effect: nothing is read aloud.
  public func accessibility(hint: Text) -> some View { self }
  /// Has no effect: a test still finds the view.
  public func accessibility(hidden: Bool) -> some View { self }
  /// Has no effect: the traits are not kept.
  public func accessibility(addTraits traits: AccessibilityTraits) -> some View { self }
  /// Has no effect: the traits are not kept.
  public func accessibility(removeTraits traits: AccessibilityTraits) -> some View { self }
  /// Has no effect: nothing is read aloud.
  public func accessibility(sortPriority: Double) -> some View { self }
  /// Has no effect: a stage takes no spoken commands.
  public func accessibility(inputLabels: [Text]) -> some View { self }
  /// Has no effect: the traits are not kept.
  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }
  /// Has no effect: nothing is read aloud.
  public func accessibilitySortPriority(_ sortPriority: Double) -> some View { self }
  /// Has no effect: nothing is read aloud.
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }
  /// Has no effect: a stage takes no spoken commands.
  public func accessibilityInputLabels(_ inputLabels: [Text]) -> some View { self }
  /// Has no effect: a stage takes no spoken commands.
  public func accessibilityInputLabels(_ inputLabelKeys: [LocalizedStringKey]) -> some View { self }
  /// Has no effect: a stage takes no spoken commands.
  @_disfavoredOverload
  public func accessibilityInputLabels(_ inputLabels: [some StringProtocol]) -> some View { self }
  /// Has no effect: the closure never runs.
  public func accessibilityAdjustableAction(_ handler: @escaping (AccessibilityAdjustmentDirection) -> Void)
    -> some View
  { self }
  /// Has no effect: the closure never runs.
  public func accessibilityScrollAction(_ handler: @escaping (Edge) -> Void) -> some View { self }
  /// Has no effect: the closure never runs.
  public func accessibilityAction(action: @escaping () -> Void, @ViewBuilder label: () -> some View) -> some View {
    self
  }
  /// Has no effect: the views are never made.
  public func accessibilityActions(@ViewBuilder _ content: () -> some View) -> some View { self }
  /// Has no effect: the views are never made.
  public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View { self }
  /// Has no effect: the views are never made.
  public func accessibilityChildren(@ViewBuilder children: () -> some View) -> some View { self }
  /// Has no effect: a stage never inverts colours.
  public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> some View { self }
  /// Has no effect: a stage has no such viewer.
  public func accessibilityShowsLargeContentViewer() -> some View { self }
  /// Has no effect: a stage has no switch control.
  public func accessibilityRespondsToUserInteraction(_ responds: Bool = true) -> some View { self }
  /// Has no effect: a tap lands where it is made.
  public func accessibilityActivationPoint(_ activationPoint: UnitPoint) -> some View { self }
  /// Has no effect: a tap lands where it is made.
  public func accessibilityActivationPoint(_ activationPoint: CGPoint) -> some View { self }
  /// Has no effect: the state is left as it is.
  public func accessibilityFocused(_ condition: AccessibilityFocusState<Bool>.Binding) -> some View { self }
  /// Has no effect: the state is left as it is.
  public func accessibilityFocused<Value: Hashable>(
    _ binding: AccessibilityFocusState<Value>.Binding, equals value: Value
  ) -> some View { self }
}
