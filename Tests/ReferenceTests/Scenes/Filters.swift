import SwiftUI

extension Reference {
  static let filters = [
    Reference("filter-opacity") { Swatches().opacity(0.4) },
    Reference("filter-blur") { Flag().blur(radius: 5) },
    Reference("filter-blur-opaque") { Flag().blur(radius: 5, opaque: true) },
    Reference("filter-brightness") { Swatches().brightness(-0.3) },
    Reference("filter-contrast") { Swatches().contrast(0.4) },
    Reference("filter-saturation") { Swatches().saturation(0.3) },
    Reference("filter-grayscale") { Swatches().grayscale(1) },
    Reference("filter-hue-rotation") { Swatches().hueRotation(.degrees(120)) },
    Reference("filter-invert") { Swatches().colorInvert() },
    Reference("filter-multiply") { Swatches().colorMultiply(.yellow) },
    Reference("filter-luminance-to-alpha") { Swatches().luminanceToAlpha() },
    Reference("filter-material") { Swatches().overlay { Circle().fill(.ultraThinMaterial).padding(12) } },
    Reference("filter-backdrop-blur") { Swatches().overlay { BackdropBlur(radius: 5).frame(height: 40) } },
  ]
}
