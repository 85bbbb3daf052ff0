import BrioKit
import SwiftUI

extension GalleryScene {
  static let scrubGraph = GalleryScene(
    name: "scrub-graph", title: "Scrub graph",
    summary: "This period's line over the last one's: press and slide to compare them, day by day.",
    code: """
      ScrubGraph(
        current: thisWeek, previous: lastWeek,
        color: .orange,
        valueFormat: { "\\(Int($0)) km" }
      )
      .frame(height: 260)
      """,
    script: """
      2.0 down 48 470
      2.4 glide 146 480 0.8
      3.7 glide 293 440 1.1
      5.3 up 293 440
      5.8 tap 195 146
      7.0 down 260 450
      7.3 glide 86 490 1.5
      9.0 up 86 490
      9.4 tap 310 146
      10.6 down 240 730
      10.6 glide 240 608 0.6
      11.3 up 240 608
      """, duration: 12.5, posterTime: 5.1, colorScheme: .light
  ) { RidingScreen() }
}

private struct Period {
  static let all: [Period] = [
    Period(
      name: "Week", starts: (day(6, 16), day(6, 9)), stepDays: 1, axis: .dateTime.weekday(),
      current: [14.2, 22.6, 31.4, 12.8, 26.5, 48.3], previous: [18.5, 12.1, 0, 24.2, 16.4, 35.8, 27.3]),
    Period(
      name: "Month", starts: (day(6, 1), day(5, 1)), stepDays: 2, axis: .dateTime.day(),
      current: [24, 38, 21, 30, 63, 42, 24, 45, 54, 39, 70],
      previous: [31, 22, 34, 46, 28, 19, 37, 52, 30, 24, 41, 48, 33, 22, 36, 29]),
    Period(
      name: "Year", starts: (day(1, 15), day(1, 15) - 365 * 86400), stepDays: 30.4, axis: .dateTime.month(),
      current: [184, 242, 398, 371, 532, 450], previous: [120, 96, 230, 312, 286, 392, 470, 418, 344, 262, 148, 171]),
  ]

  let name: String
  let starts: (current: Date, previous: Date)
  let stepDays: Double
  let axis: Date.FormatStyle
  let current: [Double]
  let previous: [Double]

  var total: Double { current.reduce(0, +) }
  var lead: Double { total - previous.prefix(current.count).reduce(0, +) }

  func samples(_ values: [Double], from start: Date) -> [ScrubGraph.Sample] {
    values.enumerated().map { ScrubGraph.Sample(date: start + Double($0) * stepDays * 86400, value: $1) }
  }

  private static func day(_ month: Int, _ day: Int) -> Date {
    Calendar(identifier: .gregorian).date(from: DateComponents(year: 2025, month: month, day: day, hour: 12)) ?? Date()
  }
}

private struct RidingScreen: View {
  private static let flame = Color(hex: 0xFF5A1F)
  private static let paper = Color(hex: 0xF5F1EA)
  private static let card = RoundedRectangle(cornerRadius: 26, style: .continuous)
  private static let rides: [(name: String, day: String, distance: String, climb: [CGFloat])] = [
    ("Ridge and reservoir", "Saturday · 2 h 04", "48.3", [2, 3, 7, 6, 12, 17, 13, 15, 8, 4, 3]),
    ("Harbour loop", "Friday · 1 h 01", "26.5", [4, 6, 5, 9, 7, 6, 11, 9, 5, 6, 4]),
    ("To work and back", "Thursday · 34 min", "12.8", [3, 4, 8, 9, 12, 12, 12, 9, 8, 4, 3]),
    ("Orchard lanes", "Wednesday · 1 h 17", "31.4", [5, 10, 8, 14, 9, 6, 8, 13, 16, 9, 5]),
    ("Old railway path", "Tuesday · 52 min", "22.6", [2, 3, 5, 6, 8, 10, 11, 13, 10, 6, 2]),
  ]

  @State private var choice: Int = 0
  @Namespace private var pill: Namespace.ID

  private var period: Period { Period.all[choice] }

  var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: 16) {
        HStack {
          Text("Riding").font(.system(size: 34, weight: .bold))
          Spacer()
          Image(systemName: "bicycle").font(.system(size: 22)).foregroundStyle(.white)
            .frame(width: 40, height: 40).background(Self.flame, in: Circle())
        }
        .padding(.horizontal, 6)
        .frame(height: 46)
        periods
        graph
        Text("Recent rides").font(.system(size: 20, weight: .bold)).padding(.horizontal, 6).padding(.top, 10)
        VStack(spacing: 0) { ForEach(Self.rides.indices, id: \.self, content: ride) }
          .padding(.vertical, 6)
          .background(.white, in: Self.card)
      }
      .padding(EdgeInsets(top: 64, leading: 16, bottom: 44, trailing: 16))
    }
    .scrollIndicators(.hidden)
    .overlay(alignment: .top) { fade(from: 0.7, to: 1).frame(height: 64) }
    .overlay(alignment: .bottom) { fade(from: 0.7, to: 0).frame(height: 64) }
    .background(Self.paper)
    .environment(\.colorScheme, .light)
    .phoneChrome(.black)
  }

  private func fade(from start: CGFloat, to end: CGFloat) -> some View {
    LinearGradient(
      colors: [Self.paper, Self.paper.opacity(0)], startPoint: UnitPoint(x: 0.5, y: start),
      endPoint: UnitPoint(x: 0.5, y: end)
    )
    .allowsHitTesting(false)
  }

  private var periods: some View {
    HStack(spacing: 0) {
      ForEach(Period.all.indices, id: \.self) { index in
        Text(Period.all[index].name).font(.system(size: 14, weight: .semibold)).opacity(index == choice ? 1 : 0.5)
          .frame(maxWidth: .infinity, minHeight: 34)
          .matchedGeometryEffect(id: index, in: pill)
          .contentShape(Capsule())
          .onTapGesture { withAnimation(.snappy) { choice = index } }
      }
    }
    .background { Capsule().fill(.white).matchedGeometryEffect(id: choice, in: pill, isSource: false) }
    .padding(3)
    .background(Color(hex: 0xE9E3D9), in: Capsule())
  }

  private var graph: some View {
    VStack(alignment: .leading, spacing: 14) {
      VStack(alignment: .leading, spacing: 0) {
        HStack(alignment: .firstTextBaseline, spacing: 5) {
          Text("\(Int(period.total.rounded()))").font(.system(size: 56, weight: .bold)).contentTransition(
            .numericText())
          Text("km").font(.system(size: 22, weight: .semibold)).foregroundStyle(.secondary)
        }
        HStack(spacing: 4) {
          Text("\(Int(period.lead.rounded())) km ahead").fontWeight(.semibold).foregroundStyle(Self.flame)
          Text("of last \(period.name.lowercased())").foregroundStyle(.secondary)
        }
        .font(.system(size: 15))
        .id(choice)
      }
      .padding(.horizontal, 22)
      ScrubGraph(
        current: period.samples(period.current, from: period.starts.current),
        previous: period.samples(period.previous, from: period.starts.previous), color: Self.flame,
        axisFormat: period.axis, dateFormat: choice == 2 ? .dateTime.month().year() : .dateTime.month().day(),
        valueFormat: { $0.formatted(.number.precision(.fractionLength(0...1))) + " km" }
      )
      .frame(height: 262)
      .padding(.horizontal, 14)
    }
    .padding(.top, 14)
    .padding(.bottom, 20)
    .background(.white, in: Self.card)
  }

  private func ride(_ index: Int) -> some View {
    let profile = Path { path in
      path.addLines(Self.rides[index].climb.enumerated().map { CGPoint(x: 8 + 2.8 * CGFloat($0), y: 31 - $1) })
    }
    return HStack(spacing: 14) {
      profile.stroke(Self.flame, style: StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round))
        .frame(width: 44, height: 44)
        .background(Self.flame.opacity(0.1), in: RoundedRectangle(cornerRadius: 13, style: .continuous))
      VStack(alignment: .leading, spacing: 2) {
        Text(Self.rides[index].name).font(.system(size: 16, weight: .semibold))
        Text(Self.rides[index].day).font(.system(size: 13)).foregroundStyle(.secondary)
      }
      Spacer()
      Text("\(Self.rides[index].distance) km").font(.system(size: 15, weight: .semibold))
    }
    .padding(.horizontal, 16)
    .frame(height: 64)
  }
}
