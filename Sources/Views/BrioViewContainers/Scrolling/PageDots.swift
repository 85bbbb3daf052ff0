@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// The dots under pages.
package struct PageDots: View {
  private let count: Int
  private let current: Int
  private let hasBackground: Bool
  private let colors: (other: Color, current: Color)
  private let image: Image?

  package init(
    count: Int, current: Int, hasBackground: Bool, color: Color? = nil, currentColor: Color? = nil, image: Image? = nil
  ) {
    (self.count, self.current, self.hasBackground, self.image) = (count, current, hasBackground, image)
    let appearance = ControlAppearance.current
    colors = (color ?? appearance.pageDot ?? .white.opacity(0.45), currentColor ?? appearance.currentPageDot ?? .white)
  }

  package var body: some View {
    HStack(spacing: 10) {
      ForEach(0..<max(count, 0), id: \.self) { index in
        Group { if let image { image.renderingMode(.template) } else { Circle().frame(width: 8, height: 8) } }
          .foregroundStyle(index == current ? colors.current : colors.other)
      }
    }
    .padding(.horizontal, 13).frame(height: 26).background(.gray.opacity(hasBackground ? 0.5 : 0), in: .capsule)
  }
}
