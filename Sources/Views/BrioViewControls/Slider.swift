@_spi(Engine) import BrioViewCore
@_spi(Engine) import BrioViewInput
import Foundation

/// A knob on a track. As on iOS, its label is not drawn. Unlike on iOS, a touch on the track moves the knob there.
public struct Slider: View {
  private static let knobWidth: CGFloat = 27

  /// From the finger to the middle of the knob, during a drag.
  @State private var grip: CGFloat?
  private let value: Binding<Double>
  private let bounds: ClosedRange<Double>
  private let step: Double?
  private let onEditingChanged: (Bool) -> Void
  private var endLabels: (minimum: AnyView, maximum: AnyView)?

  /// A step snaps the value to its multiples, from the lower bound. The closure is told when a drag starts and ends.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) })
    self.bounds = Double(bounds.lowerBound)...Double(bounds.upperBound)
    self.step = step.flatMap { $0 > 0 ? Double($0) : nil }
    self.onEditingChanged = onEditingChanged
  }

  /// The same as a slider with no label, since none is drawn.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    @ViewBuilder label: () -> some View, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }

  /// A slider between two labels, which stand for the ends of its range.
  public init<Value: BinaryFloatingPoint, ValueLabel: View>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    @ViewBuilder label: () -> some View, @ViewBuilder minimumValueLabel: () -> ValueLabel,
    @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
    endLabels = (AnyView(minimumValueLabel()), AnyView(maximumValueLabel()))
  }

  /// The older spelling of a slider between two labels.
  public init<Value: BinaryFloatingPoint, ValueLabel: View>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
    maximumValueLabel: ValueLabel, @ViewBuilder label: () -> some View
  ) {
    self.init(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
    endLabels = (AnyView(minimumValueLabel), AnyView(maximumValueLabel))
  }

  /// The older spelling of a slider with a label, which is not drawn.
  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value? = nil,
    onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> some View
  ) {
    self.init(value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }

  public var body: some View {
    if let endLabels {
      HStack {
        endLabels.minimum
        track
        endLabels.maximum
      }
    } else {
      track
    }
  }

  private var track: some View {
    ProgressTrack(fraction: fraction).frame(height: 31)
      .overlay {
        GeometryReader { proxy in
          Knob().position(x: knobMiddle(width: proxy.size.width), y: 15.5).touchableThroughout()
            .gesture(slide(width: proxy.size.width))
        }
      }
      .dimmedIfDisabled()
      .adjustedByKeyboard { set(value.wrappedValue + $0 * (step ?? span / 20)) }
  }

  private var span: Double { bounds.upperBound - bounds.lowerBound }
  private var fraction: Double { ((value.wrappedValue - bounds.lowerBound) / span).clampedToUnit }

  private func knobMiddle(width: CGFloat) -> CGFloat { Self.knobWidth / 2 + (width - Self.knobWidth) * fraction }

  private func slide(width: CGFloat) -> some Gesture {
    func follow(_ drag: DragGesture.Value) {
      if grip == nil {
        let distance = knobMiddle(width: width) - drag.startLocation.x
        grip = abs(distance) <= Self.knobWidth / 2 + Contact.slop ? distance : 0
        onEditingChanged(true)
      }
      let place = drag.location.x + (grip ?? 0) - Self.knobWidth / 2
      set(bounds.lowerBound + span * Double(place / (width - Self.knobWidth)).clampedToUnit)
    }
    return SlideGesture().onChanged(follow).onEnded(follow).onFinish {
      grip = nil
      onEditingChanged(false)
    }
  }

  private func set(_ wanted: Double) {
    let stepped = step.map { bounds.lowerBound + ((wanted - bounds.lowerBound) / $0).rounded() * $0 } ?? wanted
    let new = min(max(stepped, bounds.lowerBound), bounds.upperBound)
    if new.isFinite, new != value.wrappedValue { value.wrappedValue = new }
  }
}
