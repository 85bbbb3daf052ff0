import SwiftUI

extension Reference {
  static let blending = [
    Reference("blend-multiply") { Blend(.multiply) },
    Reference("blend-screen") { Blend(.screen) },
    Reference("blend-overlay") { Blend(.overlay) },
    Reference("blend-darken") { Blend(.darken) },
    Reference("blend-lighten") { Blend(.lighten) },
    Reference("blend-color-dodge") { Blend(.colorDodge) },
    Reference("blend-color-burn") { Blend(.colorBurn) },
    Reference("blend-soft-light") { Blend(.softLight) },
    Reference("blend-hard-light") { Blend(.hardLight) },
    Reference("blend-difference") { Blend(.difference) },
    Reference("blend-exclusion") { Blend(.exclusion) },
    Reference("blend-hue") { Blend(.hue) },
    Reference("blend-saturation") { Blend(.saturation) },
    Reference("blend-color") { Blend(.color) },
    Reference("blend-luminosity") { Blend(.luminosity) },
    Reference("blend-source-atop") { Blend(.sourceAtop) },
    Reference("blend-destination-over") { Blend(.destinationOver) },
    Reference("blend-destination-out") { Blend(.destinationOut) },
    Reference("blend-plus-darker") { Blend(.plusDarker) },
    Reference("blend-plus-lighter") { Blend(.plusLighter) },
    Reference("group-none") { Pair().opacity(0.5) },
    Reference("group-compositing") { Pair().compositingGroup().opacity(0.5) },
    Reference("group-drawing") { Pair().drawingGroup().opacity(0.5) },
    Reference("group-isolates-blending") { Swatches().overlay { Pair().blendMode(.difference).compositingGroup() } },
  ]
}

/// Three bars across the swatches, which reach past them on to nothing.
private struct Blend: View {
  let mode: BlendMode

  init(_ mode: BlendMode) { self.mode = mode }

  var body: some View {
    ZStack {
      Swatches().padding(.horizontal, 12)
      VStack { ForEach([Color.orange, .teal, Color(white: 0.3)], id: \.self) { Block($0, 96, 16) } }.blendMode(mode)
    }
    .compositingGroup()
  }
}
