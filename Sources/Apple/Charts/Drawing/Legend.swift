@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What each colour and symbol stands for.
struct Legend: View {
  let styles: MarkStyles
  let isUpright: Bool

  var isEmpty: Bool { styles.styleKeys.isEmpty && styles.symbolKeys.isEmpty }

  var body: some View {
    let numbers = styles.styleKeys.compactMap(\.number)
    FlowArranger(isUpright: isUpright)(
      Group {
        if let low = numbers.min(), let high = numbers.max() {
          HStack(spacing: 4) {
            Text(low, format: .number)
            LinearGradient(gradient: styles.gradient, startPoint: .leading, endPoint: .trailing).frame(
              width: 100, height: 8)
            Text(high, format: .number)
          }
        }
        ForEach((styles.styleKeys + styles.symbolKeys).uniqued, id: \.self) { key in
          if case .category(let name) = key { entry(name, for: key) }
        }
      }
    )
    .font(.caption2).foregroundStyle(Color.secondary)
  }

  private func entry(_ name: String, for key: Datum) -> some View {
    HStack(spacing: 4) {
      (styles.symbolKeys.contains(key) ? styles.symbol(for: key) : AnyView(Circle())).frame(width: 8, height: 8)
        .foregroundStyle(styles.styleKeys.contains(key) ? styles.style(for: key) : AnyShapeStyle(.tint))
      Text(verbatim: name)
    }
  }
}

/// Sets views in rows, like words.
private struct FlowArranger: Arranger {
  let isUpright: Bool

  func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
    var (place, bounds) = (CGPoint.zero, CGRect.zero)
    let slots = children.map { child in
      let size = child.size(for: .unspecified)
      if place.x > 0, isUpright || place.x + size.width > proposal.width ?? .infinity {
        place = CGPoint(x: 0, y: bounds.maxY + 4)
      }
      bounds = bounds.union(CGRect(origin: place, size: size))
      defer { place.x += size.width + 10 }
      return Arrangement.Slot(origin: place, proposal: .unspecified)
    }
    return Arrangement(size: bounds.size, slots: slots)
  }
}
