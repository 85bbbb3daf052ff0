import BrioKit
import SwiftUI

extension GalleryScene {
  static let goalPicker = GalleryScene(
    name: "goal-picker", title: "Goal picker",
    summary: "A sheet of goal types, with a glowing seven-segment readout that a sideways drag dials.",
    code: """
      @State var goals: [GoalType] = [
        GoalType("Open", prompt: "Just run.", color: .white),
        GoalType("Time", prompt: "For how long?", color: .cyan, value: 30, step: 5, format: .clock),
      ]

      GoalPicker(isPresented: $isChoosing, goals: $goals, selection: $name) { goal in
        workout.goal = goal
      } backdrop: {
        StartScreen()
      }
      """,
    script: """
      0.7 down 195 682
      0.8 up 195 682
      1.7 down 275 694
      1.7 glide 105 694 1.1
      2.9 up 105 694
      3.3 tap 328 646
      3.7 tap 328 646
      4.3 tap 286 546
      5.1 down 250 694
      5.1 glide 130 694 0.8
      6.0 up 130 694
      6.5 tap 195 694
      6.65 tap 195 694
      7.3 tap 286 546
      8.2 tap 14 546
      9.0 tap 98 546
      10.2 tap 290 706
      11.3 down 195 773
      11.4 up 195 773
      """, duration: 13, posterTime: 3.1
  ) { TrackScreen() }
}

private struct TrackScreen: View {
  @State private var goals: [GoalType] = [
    GoalType("Open", prompt: "No target. Run for as long as you like.", color: .white),
    GoalType(
      "Distance", prompt: "How far do you want to go?", color: Color(hex: 0xFFA32E), value: 5, unit: "KM",
      in: 0.25...99, step: 0.25, format: .number(decimals: 2)),
    GoalType(
      "Time", prompt: "How long do you want to run?", color: Color(hex: 0x45D4FF), value: 30, unit: "HR", in: 5...595,
      step: 5, format: .clock),
    GoalType(
      "Energy", prompt: "How much do you want to burn?", color: Color(hex: 0xFF5C8A), value: 400, unit: "KCAL",
      in: 10...5000, step: 10),
    GoalType("Laps", prompt: "How many times round?", color: Color(hex: 0xB6F24A), value: 12, in: 1...200),
  ]
  @State private var selection: String = "Distance"
  @State private var isChoosing: Bool = false
  @State private var isRunning: Bool = false
  @State private var goal: GoalType?

  var body: some View {
    GoalPicker(confirmTitle: "Set goal", isPresented: $isChoosing, goals: $goals, selection: $selection) {
      goal = $0
    } backdrop: {
      home
    }
    .environment(\.colorScheme, .dark)
    .phoneChrome(.white)
  }

  private var home: some View {
    VStack(alignment: .leading, spacing: 0) {
      Spacer()
      Text("SATURDAY · 14° AND CLEAR").font(.system(size: 12, weight: .bold)).tracking(1.4).opacity(0.7)
      Text("Track run").font(.system(size: 48, weight: .heavy)).padding(.top, 2).padding(.bottom, 20)
      Button {
        isChoosing = true
      } label: {
        HStack(spacing: 12) {
          Image(systemName: "target").font(.system(size: 20))
          Text("Goal")
          Spacer()
          Text(summary).foregroundStyle(goal?.color ?? .white.opacity(0.5))
          Image(systemName: "chevron.right").font(.system(size: 13, weight: .bold)).opacity(0.4)
        }
        .padding(.horizontal, 20)
        .frame(height: 64)
        .background(Color(hex: 0x242022), in: RoundedRectangle(cornerRadius: 20, style: .continuous))
      }
      Button {
        isRunning.toggle()
      } label: {
        Label(isRunning ? "Pause" : "Start", systemImage: isRunning ? "pause.fill" : "play.fill")
          .foregroundStyle(.black).frame(maxWidth: .infinity, minHeight: 64)
          .background(Color(hex: 0xF2622E), in: RoundedRectangle(cornerRadius: 20, style: .continuous))
      }
      .padding(.top, 12)
    }
    .font(.system(size: 18, weight: .semibold))
    .foregroundStyle(.white)
    .padding(.horizontal, 24)
    .padding(.bottom, 54)
    .background { Track() }
  }

  private var summary: String {
    guard let goal else { return "None" }
    return goal.value == nil ? goal.id : "\(goal.formattedValue) \(goal.unit.isEmpty ? "laps" : goal.unit.lowercased())"
  }
}

/// The bend of a running track, from above.
private struct Track: View {
  var body: some View {
    Canvas { context, size in
      var bend = context
      bend.translateBy(x: size.width + 50, y: 520)
      func circle(_ radius: CGFloat) -> Path {
        Path(ellipseIn: CGRect(x: -radius, y: -radius, width: 2 * radius, height: 2 * radius))
      }
      bend.fill(circle(166), with: .color(Color(hex: 0x16624A)))
      for lane in 0..<12 {
        let radius = 166 + 48 * CGFloat(lane)
        bend.stroke(circle(radius), with: .color(Color(hex: 0xFFEBDD)), lineWidth: lane == 0 ? 6 : 2.5)
        guard lane < 8 else { continue }
        var start = bend
        start.rotate(by: .degrees(30 + 3.4 * Double(lane)))
        start.fill(Path(CGRect(x: -radius - 48, y: 0, width: 48, height: 4)), with: .color(Color(hex: 0xFFEBDD)))
        start.draw(
          Text("\(lane + 1)").font(.system(size: 36, weight: .heavy)).foregroundStyle(Color(hex: 0xFFEBDD)),
          at: CGPoint(x: -radius - 24, y: 30))
      }
    }
    .background(
      LinearGradient(colors: [Color(hex: 0xF2622E), Color(hex: 0xB3261E)], startPoint: .top, endPoint: .bottom)
    )
    .overlay {
      LinearGradient(
        stops: [(0, 0.55), (0.16, 0), (0.36, 0), (0.5, 0.4), (0.62, 0.88), (0.74, 1)].map {
          Gradient.Stop(color: Color(hex: 0x0D0A0B).opacity($0.1), location: $0.0)
        }, startPoint: .top, endPoint: .bottom)
    }
    .clipped()
  }
}
