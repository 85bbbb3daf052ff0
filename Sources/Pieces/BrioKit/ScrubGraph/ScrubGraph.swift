import SwiftUI

/// This period's line over the last period's. Press and slide to compare them. It fills the space that it is given.
///
/// ```swift
/// ScrubGraph(current: thisWeek, previous: lastWeek) { "\(Int($0)) km" }.frame(height: 240)
/// ```
public struct ScrubGraph: View {
  /// One reading. A value that is not finite counts as missing, and the line bridges it.
  public struct Sample: Equatable, Sendable {
    /// Only for the labels and the tooltip: samples are spaced evenly, whatever their dates.
    public var date: Date
    /// In any unit, and of either sign. The scale always includes zero.
    public var value: Double

    /// Give `.nan` as the value of a reading that is missing.
    public init(date: Date, value: Double) { (self.date, self.value) = (date, value) }
  }

  private let comparison: Comparison
  private let axisFormat: Date.FormatStyle
  private let onScrub: (Int?) -> Void

  /// - Parameters:
  ///   - current: Evenly spaced samples. They may stop short of the period's end.
  ///   - previous: Compared with `current` index by index.
  ///   - color: Of the current line.
  ///   - axisFormat: For the x labels. Where `current` has ended, they take the dates of `previous`.
  ///   - dateFormat: For the tooltip's dates.
  ///   - valueFormat: For the tooltip's values, which are finite.
  ///   - onScrub: Called with each index that the finger reaches, and with nil when it lifts.
  public init(
    current: [Sample], previous: [Sample] = [], color: Color = .accentColor,
    axisFormat: Date.FormatStyle = .dateTime.weekday(),
    dateFormat: Date.FormatStyle = .dateTime.month().day(),
    valueFormat: @escaping (Double) -> String = { $0.formatted(.number.precision(.fractionLength(0...1))) },
    onScrub: @escaping (Int?) -> Void = { _ in }
  ) {
    comparison = Comparison(current, previous, color: color, dateFormat: dateFormat, valueFormat: valueFormat)
    (self.axisFormat, self.onScrub) = (axisFormat, onScrub)
  }

  public var body: some View {
    VStack(spacing: 10) {
      GeometryReader { space in
        // Data that replaces none has nothing to morph from, so it is revealed afresh.
        Lines(
          current: comparison.trace(comparison.current), previous: comparison.trace(comparison.previous),
          color: comparison.color, size: space.size
        )
        .id(comparison.current.isEmpty)
        .overlay { Scrubber(comparison: comparison, size: space.size, onScrub: onScrub) }
      }
      .accessibilityIdentifier("scrub-graph.plot")
      GeometryReader { space in axis(width: space.size.width) }.frame(height: 14)
    }
    .padding(.horizontal, 16)
  }

  private func axis(width: CGFloat) -> some View {
    let gaps = CGFloat(max(comparison.count - 1, 1))
    let interval = Int((gaps / max(width / 44, 1).rounded(.down)).rounded(.up))
    return ZStack {
      ForEach(Array(stride(from: 0, to: comparison.count, by: max(interval, 1))), id: \.self) { index in
        let samples = index < comparison.current.count ? comparison.current : comparison.previous
        Text(samples[index].date, format: axisFormat)
          .font(.system(size: 11, weight: .medium))
          .foregroundStyle(.secondary)
          .lineLimit(1)
          .frame(width: 44)
          .position(x: comparison.x(index) * width, y: 7)
      }
    }
    .id(comparison.count)
    .animation(.easeInOut(duration: 0.3), value: comparison.count)
  }
}

/// The two periods on one scale. Places are in a unit square, with y downward.
private struct Comparison {
  let current: [ScrubGraph.Sample]
  let previous: [ScrubGraph.Sample]
  let color: Color
  let dateFormat: Date.FormatStyle
  let valueFormat: (Double) -> String
  private let range: ClosedRange<Double>

  init(
    _ current: [ScrubGraph.Sample], _ previous: [ScrubGraph.Sample], color: Color, dateFormat: Date.FormatStyle,
    valueFormat: @escaping (Double) -> String
  ) {
    (self.current, self.previous) = (current, previous)
    (self.color, self.dateFormat, self.valueFormat) = (color, dateFormat, valueFormat)
    let values = (current + previous).map(\.value).filter(\.isFinite)
    range = values.reduce(0, min)...values.reduce(0, max)
  }

  var count: Int { max(current.count, previous.count) }

  func x(_ index: Int) -> CGFloat { count > 1 ? CGFloat(index) / CGFloat(count - 1) : 0.5 }

  func point(_ index: Int, of samples: [ScrubGraph.Sample]) -> CGPoint? {
    guard index < samples.count, samples[index].value.isFinite else { return nil }
    // Halves, since the difference of two finite numbers may not be finite.
    let span = range.upperBound / 2 - range.lowerBound / 2
    let share = span > 0 ? (samples[index].value / 2 - range.lowerBound / 2) / span : 0
    return CGPoint(x: x(index), y: 1 - share / 1.1)
  }

  /// Of more samples than can be seen, the highest and the lowest of each run stand for it.
  func trace(_ samples: [ScrubGraph.Sample]) -> Trace {
    let all = samples.indices.compactMap { point($0, of: samples) }
    guard let first = all.first, let last = all.last else { return .zero }
    let run = 4 * all.count / Trace.resolution + 1
    let extremes = stride(from: 1, to: all.count - 1, by: run).flatMap { start -> [CGPoint] in
      let byHeight = all[start..<all.count - 1].prefix(run).sorted { $0.y < $1.y }
      let (top, bottom) = (byHeight[0], byHeight[byHeight.count - 1])
      return top == bottom ? [top] : top.x < bottom.x ? [top, bottom] : [bottom, top]
    }
    return Trace(through: [first] + extremes + [last])
  }
}

/// A line as a fixed count of numbers, so that any two can morph: where it starts and ends, then its heights.
private struct Trace: VectorArithmetic {
  static let resolution: Int = 480
  static let zero = Trace(numbers: Array(repeating: 0, count: resolution + 3))

  var numbers: [Double]

  var end: CGPoint { point(Self.resolution) }
  var magnitudeSquared: Double { numbers.reduce(0) { $0 + $1 * $1 } }

  func point(_ step: Int) -> CGPoint {
    CGPoint(x: numbers[0] + (numbers[1] - numbers[0]) * Double(step) / Double(Self.resolution), y: numbers[step + 2])
  }

  mutating func scale(by factor: Double) { numbers = numbers.map { $0 * factor } }
  static func + (left: Trace, right: Trace) -> Trace { Trace(numbers: zip(left.numbers, right.numbers).map(+)) }
  static func - (left: Trace, right: Trace) -> Trace { Trace(numbers: zip(left.numbers, right.numbers).map(-)) }
}

extension Trace {
  /// Two quadratic curves join each pair of knots, and meet at the midpoint of their control points. A knot's slope is
  /// the harmonic mean of those beside it, or level at a turn, so the line meets every knot and overshoots none.
  init(through knots: [CGPoint]) {
    let rises = zip(knots, knots.dropFirst()).map { $1.x > $0.x ? ($1.y - $0.y) / ($1.x - $0.x) : 0 }
    let slopes = zip([0] + rises, rises + [0]).map { $0 * $1 > 0 ? 2 * $0 * $1 / ($0 + $1) : 0 }
    let (left, right) = (knots[0].x, knots[knots.count - 1].x)
    var next = 1
    numbers = [left, right]
    for step in 0...Self.resolution {
      let x = left + (right - left) * CGFloat(step) / CGFloat(Self.resolution)
      while next < knots.count - 1, knots[next].x < x { next += 1 }
      let (from, to) = (knots[next - 1], knots[next])
      let half = (to.x - from.x) / 2
      let controls = (from.y + slopes[next - 1] * half / 2, to.y - slopes[next] * half / 2)
      let (knot, control) = x < from.x + half ? (from, controls.0) : (to, controls.1)
      let t = half > 0 ? abs(x - knot.x) / half : 0
      let midpoint = (controls.0 + controls.1) / 2
      let bend = 2 * t * (1 - t) * control
      numbers.append((1 - t) * (1 - t) * knot.y + bend + t * t * midpoint)
    }
  }
}

private struct TraceShape: Shape {
  var animatableData: Trace
  var isArea: Bool = false

  func path(in rect: CGRect) -> Path {
    var points = (0...Trace.resolution).map(animatableData.point)
    if isArea { points += [CGPoint(x: animatableData.end.x, y: 1), CGPoint(x: points[0].x, y: 1)] }
    return Path { $0.addLines(points.map { CGPoint(x: $0.x * rect.width, y: $0.y * rect.height) }) }
  }
}

private struct Lines: View {
  let current: Trace
  let previous: Trace
  let color: Color
  let size: CGSize

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @State private var isRevealed: Bool = false
  @State private var showsDot: Bool = false

  /// The whole width takes 0.9 s.
  private var revealDuration: Double { max(0.9 * current.end.x, 0.3) }

  var body: some View {
    ZStack {
      VStack(spacing: 0) {
        ForEach(0..<4) { row in
          Spacer(minLength: 0)
          Rectangle().fill(Color.primary.opacity(row == 3 ? 0.14 : 0.05)).frame(height: 1)
        }
      }
      if previous != .zero {
        line(previous, width: 2).foregroundStyle(Color.primary.opacity(0.2)).mask { wipe(to: 1, duration: 0.9) }
      }
      if current != .zero {
        TraceShape(animatableData: current, isArea: true)
          .fill(LinearGradient(colors: [color.opacity(0.26), color.opacity(0)], startPoint: .top, endPoint: .bottom))
          .overlay { line(current, width: 3.5).foregroundStyle(color) }
          .mask { wipe(to: current.end.x, duration: revealDuration) }
        dot.position(x: current.end.x * size.width, y: current.end.y * size.height)
      }
    }
    .animation(reducesMotion ? nil : .timingCurve(0.4, 0, 0.2, 1, duration: 0.6), value: [current, previous])
    .onAppear { isRevealed = true }
    .task {
      try? await Task.sleep(for: .seconds(revealDuration))
      withAnimation(.easeOut(duration: 0.2)) { showsDot = true }
    }
  }

  private func line(_ trace: Trace, width: CGFloat) -> some View {
    TraceShape(animatableData: trace).stroke(style: StrokeStyle(lineWidth: width, lineCap: .round, lineJoin: .round))
  }

  /// A little larger than the plot, for the width of the line.
  private func wipe(to end: CGFloat, duration: Double) -> some View {
    Rectangle()
      .frame(width: isRevealed || reducesMotion ? end * size.width + 4 : 0, height: size.height + 4)
      .opacity(isRevealed || !reducesMotion ? 1 : 0)
      .frame(width: size.width + 4, alignment: .leading)
      .animation(.timingCurve(0.42, 0.27, 0.34, 0.96, duration: duration), value: isRevealed)
  }

  private var dot: some View {
    let pulses = showsDot && !reducesMotion
    return ZStack {
      if !reducesMotion {
        Circle().fill(color.opacity(0.3)).overlay { Circle().strokeBorder(color, lineWidth: 1) }
          .frame(width: pulses ? 32 : 12, height: pulses ? 32 : 12)
          .accessibilityIdentifier("scrub-graph.ring")
          .opacity(pulses ? 0 : 1)
          .animation(.easeOut(duration: 1.4).repeatForever(autoreverses: false), value: pulses)
      }
      Circle().fill(color).frame(width: 12, height: 12).accessibilityIdentifier("scrub-graph.dot")
    }
    .opacity(showsDot ? 1 : 0)
  }
}

/// Holds the finger's state apart from the lines, which then stay as they are drawn.
private struct Scrubber: View {
  let comparison: Comparison
  let size: CGSize
  let onScrub: (Int?) -> Void

  @Environment(\.accessibilityReduceMotion) private var reducesMotion: Bool
  @GestureState private var fingerX: CGFloat? = nil

  private var index: Int? {
    guard let fingerX, comparison.count > 0, size.width > 0 else { return nil }
    return Int((min(max(fingerX / size.width, 0), 1) * CGFloat(comparison.count - 1)).rounded())
  }

  var body: some View {
    // Once the press has won the touch, a scroll view around the graph no longer gets it.
    let scrub: some Gesture = LongPressGesture(minimumDuration: 0.1)
      .sequenced(before: DragGesture(minimumDistance: 0))
      .updating($fingerX) { value, x, _ in
        if case .second(_, let drag) = value { x = drag?.location.x }
      }
    ZStack {
      if let index { marks(at: index) }
    }
    .frame(width: size.width, height: size.height)
    .animation(reducesMotion ? nil : .spring(duration: 0.18), value: index)
    .contentShape(Rectangle().inset(by: -16))
    .gesture(scrub)
    .sensoryFeedback(.selection, trigger: index) { _, new in new != nil }
    .onChange(of: index) { onScrub(index) }
  }

  private func marks(at index: Int) -> some View {
    let x = comparison.x(index) * size.width
    let width = min(140, size.width)
    // Beside the rule, on its roomier side, so that it hides neither reading.
    let left = min(max(x > size.width / 2 ? x - 14 - width : x + 14, 0), size.width - width)
    return ZStack(alignment: .topLeading) {
      Rectangle().fill(Color.primary.opacity(0.35)).frame(width: 1, height: size.height)
        .accessibilityIdentifier("scrub-graph.rule")
        .offset(x: x - 0.5)
      knob(comparison.point(index, of: comparison.previous), color: .gray)
      knob(comparison.point(index, of: comparison.current), color: comparison.color)
      Tooltip(comparison: comparison, index: index).id(index).transition(.identity)
        .padding(.vertical, 11).frame(width: width).frame(maxHeight: min(84, size.height)).fixedSize(
          horizontal: false, vertical: true
        )
        .background(.ultraThinMaterial, in: Tooltip.outline)
        .overlay { Tooltip.outline.strokeBorder(Color.primary.opacity(0.12), lineWidth: 0.5) }
        .accessibilityIdentifier("scrub-graph.tooltip")
        .offset(x: left)
    }
    .frame(width: size.width, height: size.height, alignment: .topLeading)
  }

  @ViewBuilder private func knob(_ point: CGPoint?, color: Color) -> some View {
    if let point {
      Circle().fill(.white).overlay { Circle().strokeBorder(color, lineWidth: 3) }.frame(width: 13, height: 13)
        .position(x: point.x * size.width, y: point.y * size.height)
    }
  }
}

private struct Tooltip: View {
  static let outline = RoundedRectangle(cornerRadius: 14, style: .continuous)

  let comparison: Comparison
  let index: Int

  var body: some View {
    VStack(alignment: .leading, spacing: 5) {
      if let new = value(comparison.current), let old = value(comparison.previous) { change(from: old, to: new) }
      row(comparison.current, color: comparison.color)
      row(comparison.previous, color: .gray)
    }
    .lineLimit(1)
    .minimumScaleFactor(0.6)
    .padding(.horizontal, 12)
  }

  private func value(_ samples: [ScrubGraph.Sample]) -> Double? {
    index < samples.count && samples[index].value.isFinite ? samples[index].value : nil
  }

  @ViewBuilder private func row(_ samples: [ScrubGraph.Sample], color: Color) -> some View {
    if index < samples.count {
      HStack(spacing: 5) {
        Capsule().fill(color).frame(width: 3, height: 11)
        Text(samples[index].date, format: comparison.dateFormat).opacity(0.6)
        Spacer(minLength: 0)
        Text(value(samples).map(comparison.valueFormat) ?? "–").fontWeight(.semibold)
      }
      .font(.system(size: 12, weight: .medium))
    }
  }

  private func change(from old: Double, to new: Double) -> some View {
    let percent = new == old ? 0 : abs(new / old - 1) * 100
    let (symbol, word, color) =
      new > old
      ? ("arrow.up.right", "Up", Color(red: 0.05, green: 0.62, blue: 0.35))
      : new < old
        ? ("arrow.down.right", "Down", Color(red: 0.9, green: 0.16, blue: 0.24)) : ("arrow.right", "Level", .gray)
    return HStack(spacing: 4) {
      Image(systemName: symbol).font(.system(size: 14, weight: .bold)).accessibilityLabel(word)
      Text((percent.isFinite ? percent.formatted(.number.precision(.fractionLength(0))) : "∞") + "%")
        .font(.system(size: 18, weight: .bold))
    }
    .foregroundStyle(color)
  }
}
