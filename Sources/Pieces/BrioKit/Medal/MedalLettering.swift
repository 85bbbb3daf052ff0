import SwiftUI

/// What is cut into a medal's back, in white, for a square of 400 points.
struct MedalLettering: View {
  let initials: String
  let date: Date?

  var body: some View {
    ZStack {
      Circle().stroke(lineWidth: 1.5).padding(22)
      Wreath()
      VStack(spacing: 10) {
        if !initials.isEmpty { Text(initials).font(.system(size: 96, weight: .semibold, design: .serif)) }
        if let date, date.timeIntervalSinceReferenceDate.isFinite {
          Text(date.formatted(date: .abbreviated, time: .omitted).uppercased())
            .font(.system(size: 21, weight: .bold)).tracking(2.5)
        }
      }
      .lineLimit(1).minimumScaleFactor(0.2).frame(width: 200).offset(y: -10)
    }
    .foregroundStyle(.white)
  }
}

/// Two sprigs of laurel that rise from the bottom.
private struct Wreath: Shape {
  func path(in rect: CGRect) -> Path {
    let leaf = Path {
      $0.move(to: .zero)
      $0.addQuadCurve(to: CGPoint(x: 32, y: 0), control: CGPoint(x: 15, y: 11))
      $0.addQuadCurve(to: .zero, control: CGPoint(x: 15, y: -11))
    }
    var wreath = Path()
    for side in [-1.0, 1] {
      for step in 0...12 {
        let stem = CGAffineTransform(translationX: rect.midX, y: rect.midY).scaledBy(x: side, y: 1)
          .rotated(by: -0.05 - 0.19 * Double(step)).translatedBy(x: 0, y: 143)
        for lean in step == 12 ? [-0.1] : [-0.62, 0.46] { wreath.addPath(leaf.applying(stem.rotated(by: lean))) }
      }
    }
    return wreath
  }
}
