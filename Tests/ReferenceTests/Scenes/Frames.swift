import SwiftUI

extension Reference {
  static let frames = [
    Reference("frame-alignment") {
      Block(.red).frame(width: 70, height: 70, alignment: .bottomTrailing).border(.black)
    },
    Reference("frame-maximum") { Block(.red).frame(maxWidth: .infinity, alignment: .leading).border(.black) },
    Reference("frame-overflow") { Block(.red, 70, 20).frame(width: 30, height: 50).border(.black) },
    Reference("frame-ideal") { Color.red.frame(idealWidth: 60, idealHeight: 30).fixedSize() },
    Reference("frame-padding") { Color.red.padding(EdgeInsets(top: 4, leading: 12, bottom: 24, trailing: 40)) },
    Reference("frame-position") { Block(.red).position(x: 20, y: 70) },
    Reference("frame-aspect-fit") { Color.red.aspectRatio(2, contentMode: .fit) },
    Reference("frame-aspect-fill") {
      Ellipse().fill(.red).aspectRatio(2, contentMode: .fill).frame(width: 40, height: 40).border(.black)
    },
    Reference("frame-alignment-guide") {
      VStack(alignment: .leading) {
        Block(.red)
        Block(.blue).alignmentGuide(.leading) { $0[.trailing] }
      }
    },
    Reference("frame-overlay") { Block(.red, 60, 60).overlay(alignment: .topTrailing) { Block(.blue) } },
    Reference("frame-background") { Block(.red).padding().background(.blue, in: Circle()) },
    Reference("frame-geometry-reader") {
      GeometryReader { Block(.red, $0.size.width / 2, $0.size.height / 4) }.border(.black).padding(8)
    },
    Reference("frame-safe-area-inset") { Circle().fill(.red).safeAreaInset(edge: .bottom) { Block(.blue, 80, 24) } },
  ]
}
