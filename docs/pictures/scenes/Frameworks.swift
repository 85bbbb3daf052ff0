import Charts
import SwiftUI

struct Spinner: UIViewRepresentable {
  func makeUIView(context: Context) -> UIView {
    let (view, ring, dot) = (UIView(), CAReplicatorLayer(), CALayer())
    ring.frame = CGRect(x: 0, y: 0, width: 190, height: 190)
    (ring.instanceCount, ring.instanceDelay, ring.instanceGreenOffset) = (16, 1.0 / 24, -0.05)
    ring.instanceTransform = CATransform3DMakeRotation(.pi / 8, 0, 0, 1)
    dot.frame = CGRect(x: 84, y: 22, width: 22, height: 22)
    (dot.cornerRadius, dot.backgroundColor) = (11, UIColor.systemYellow.cgColor)
    let shrinking = CABasicAnimation(keyPath: "transform.scale")
    (shrinking.fromValue, shrinking.toValue, shrinking.duration, shrinking.repeatCount) = (1, 0.2, 2.0 / 3, .infinity)
    dot.add(shrinking, forKey: nil)
    ring.addSublayer(dot)
    view.layer.addSublayer(ring)
    return view
  }

  func updateUIView(_ view: UIView, context: Context) {}
}

#Preview {
  HStack(spacing: 8) {
    Tile(caption: "Chart") {
      Chart(Array(zip(["Mon", "Tue", "Wed", "Thu"], [4.0, 7, 3, 9])), id: \.0) { day, distance in
        BarMark(x: .value("Day", day), y: .value("Run", distance)).foregroundStyle(by: .value("Sport", "Run"))
        BarMark(x: .value("Day", day), y: .value("Walk", 6 - distance / 2)).foregroundStyle(by: .value("Sport", "Walk"))
      }
      .padding(14).environment(\.colorScheme, .dark)
    }
    Tile(caption: "CAReplicatorLayer") { Spinner() }
    Tile(caption: "ShaderLibrary") { Rectangle().fill(ShaderLibrary.rings(.boundingRect)) }
    Tile(caption: "glassEffect") {
      Rectangle().fill(ShaderLibrary.rings(.boundingRect)).overlay {
        Image(systemName: "play.fill").font(.largeTitle).foregroundStyle(.white).frame(width: 140, height: 84).glassEffect(.clear)
      }
    }
  }
}
