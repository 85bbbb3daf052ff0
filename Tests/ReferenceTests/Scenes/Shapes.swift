import SwiftUI

extension Reference {
  static let shapes = [
    Reference("shape-circle") { Circle().fill(.red).frame(width: 90, height: 60) },
    Reference("shape-ellipse") { Ellipse().fill(.red).frame(width: 90, height: 60) },
    Reference("shape-capsule") { Capsule().fill(.red).frame(width: 40, height: 80) },
    Reference("shape-circular-corners") { RoundedRectangle(cornerRadius: 24, style: .circular).padding(8) },
    Reference("shape-continuous-corners") { RoundedRectangle(cornerRadius: 24, style: .continuous).padding(8) },
    Reference("shape-uneven-corners") {
      UnevenRoundedRectangle(topLeadingRadius: 40, bottomTrailingRadius: 12).padding(8)
    },
    Reference("shape-non-zero") { Star().fill(.red) },
    Reference("shape-even-odd") { Star().fill(.red, style: FillStyle(eoFill: true)) },
    Reference("shape-arc") {
      Path {
        $0.addArc(center: CGPoint(x: 48, y: 48), radius: 36, startAngle: .zero, endAngle: .degrees(90), clockwise: true)
      }
    },
    Reference("shape-subtraction") {
      Star().path(in: CGRect(origin: .zero, size: Reference.size)).subtracting(
        Path(ellipseIn: CGRect(x: 40, y: 20, width: 40, height: 40)))
    },
    Reference("shape-trim") { Circle().trim(from: 0.25, to: 0.875).stroke(.red, lineWidth: 8).padding(12) },
    Reference("stroke-centred") { Rectangle().stroke(.red, lineWidth: 12).border(.black).padding(20) },
    Reference("stroke-border") { Rectangle().strokeBorder(.red, lineWidth: 12).border(.black).padding(20) },
    Reference("stroke-caps") {
      VStack {
        ForEach([CGLineCap.butt, .round, .square], id: \.self) {
          Rectangle().trim(from: 0, to: 0.25).stroke(style: StrokeStyle(lineWidth: 12, lineCap: $0))
        }
      }.padding(16)
    },
    Reference("stroke-miter-join") {
      Star().stroke(.red, style: StrokeStyle(lineWidth: 6, lineJoin: .miter)).padding(10)
    },
    Reference("stroke-round-join") {
      Star().stroke(.red, style: StrokeStyle(lineWidth: 6, lineJoin: .round)).padding(10)
    },
    Reference("stroke-bevel-join") {
      Star().stroke(.red, style: StrokeStyle(lineWidth: 6, lineJoin: .bevel)).padding(10)
    },
    Reference("stroke-dash") {
      Rectangle().stroke(style: StrokeStyle(lineWidth: 4, dash: [16, 4, 4, 4], dashPhase: 8)).padding(12)
    },
    Reference("stroke-hairline") { Star().stroke(lineWidth: 0.25) },
  ]
}
