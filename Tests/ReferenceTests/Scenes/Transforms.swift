import SwiftUI

extension Reference {
  static let transforms = [
    Reference("transform-offset") { Flag().offset(x: 16, y: -8).border(.black) },
    Reference("transform-scale") { Flag().scaleEffect(x: 1.5, y: 0.5).border(.black) },
    Reference("transform-scale-anchor") { Flag().scaleEffect(0.5, anchor: .bottomTrailing).border(.black) },
    Reference("transform-mirror") { Flag().scaleEffect(x: -1, y: 1) },
    Reference("transform-rotation") { Flag().rotationEffect(.degrees(30)) },
    Reference("transform-rotation-anchor") { Flag().rotationEffect(.degrees(20), anchor: .topLeading).border(.black) },
    Reference("transform-order") { Flag().offset(x: 20).rotationEffect(.degrees(90)).border(.black) },
    Reference("transform-shear") {
      Flag().transformEffect(CGAffineTransform(a: 1, b: 0, c: 0.4, d: 1, tx: 0, ty: 0)).border(.black)
    },
    Reference("transform-3d-x") { Flag().rotation3DEffect(.degrees(50), axis: (x: 1, y: 0, z: 0)) },
    Reference("transform-3d-y") { Flag().rotation3DEffect(.degrees(50), axis: (x: 0, y: 1, z: 0)) },
    Reference("transform-visual-effect") { Flag().visualEffect { $0.offset(x: $1.size.width / 2) }.border(.black) },
  ]
}
