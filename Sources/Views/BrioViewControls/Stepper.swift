@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A label, with a minus and a plus.
public struct Stepper<Label: View>: View {
  private let label: Label
  /// Nil for a way that it cannot go just now.
  private var actions: () -> (increment: (() -> Void)?, decrement: (() -> Void)?)
  private let onEditingChanged: (Bool) -> Void

  /// Runs a closure for each half. Nil disables that half.
  public init(
    @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    (self.label, actions, self.onEditingChanged) = (label(), { (onIncrement, onDecrement) }, onEditingChanged)
  }

  /// Steps a value, stopping at its bounds if it has any.
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(label: label, onIncrement: nil, onDecrement: nil, onEditingChanged: onEditingChanged)
    func action(by amount: Value.Stride) -> (() -> Void)? {
      let current = value.wrappedValue
      if let bounds, amount > 0 ? current >= bounds.upperBound : current <= bounds.lowerBound { return nil }
      return {
        // Measured first, since a step past the end of an integer's range would trap.
        let end = amount > 0 ? bounds?.upperBound : bounds?.lowerBound
        value.wrappedValue =
          end.flatMap { abs(current.distance(to: $0)) <= abs(amount) ? $0 : nil } ?? current.advanced(by: amount)
      }
    }
    actions = { (action(by: step), action(by: -step)) }
  }

  public var body: some View {
    let actions = actions()
    LabelledControl(label: AnyView(label)) {
      HStack(spacing: 0) {
        half(actions.decrement, isPlus: false)
        Color.separator.frame(width: 1, height: 18)
        half(actions.increment, isPlus: true)
      }
      .background(Color.controlFill, in: .rect(cornerRadius: 8))
    }
  }

  private func half(_ action: (() -> Void)?, isPlus: Bool) -> some View {
    Button {
      onEditingChanged(true)
      action?()
      onEditingChanged(false)
    } label: {
      Capsule().frame(width: 15, height: 1.5).overlay { if isPlus { Capsule().frame(width: 1.5, height: 15) } }
        .compositingGroup().frame(width: 46.5, height: 32).touchableThroughout()
    }
    .buttonStyle(.plain).disabled(action == nil)
  }
}
