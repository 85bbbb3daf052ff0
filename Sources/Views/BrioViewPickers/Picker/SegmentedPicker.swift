import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewInput
import Foundation

/// Options of equal width, with a plate that slides to the chosen one.
struct SegmentedPicker: View {
  let options: PickerOptions

  var body: some View {
    EqualColumns {
      ForEach(options.all.indices, id: \.self) { index in
        options.all[index].view.font(.system(size: 13, weight: index == options.selectedIndex ? .semibold : .regular))
          .padding(.horizontal, 8)
      }
    }
    .labelStyle(.titleOnly).lineLimit(1).foregroundStyle(Color.primary)
    .background { GeometryReader { plate(segment: $0.size.width / CGFloat(max(options.all.count, 1))) } }
    .background(Color.pickerFill, in: .rect(cornerRadius: 9))
    .overlay {
      GeometryReader { proxy in
        Color.clear.touchableThroughout().gesture(
          SlideGesture().onChanged { choose(at: $0.location.x / proxy.size.width) }
            .onEnded { choose(at: $0.location.x / proxy.size.width) })
      }
    }
    .dimmedIfDisabled().adjustedByKeyboard(options.step)
  }

  private func plate(segment: CGFloat) -> some View {
    ZStack(alignment: .leading) {
      ForEach(options.all.indices.dropFirst(), id: \.self) { index in
        let touchesPlate = index == options.selectedIndex || index - 1 == options.selectedIndex
        Color.separator.frame(width: 1, height: 16).offset(x: segment * CGFloat(index) - 0.5)
          .opacity(touchesPlate ? 0 : 0.6)
      }
      if let index = options.selectedIndex {
        RoundedRectangle(cornerRadius: 7).fill(Color(light: 0xFFFFFF, dark: 0x636366))
          .shadow(color: .black.opacity(0.12), radius: 3, y: 2).padding(2).frame(width: segment)
          .offset(x: segment * CGFloat(index))
      }
    }
    .frame(maxHeight: .infinity).animation(.smooth(duration: 0.3), value: options.selectedIndex)
  }

  private func choose(at share: Double) {
    let count = options.all.count
    if count > 0 { options.all[min(Int(share.clampedToUnit * Double(count)), count - 1)].choose?() }
  }
}

private struct EqualColumns: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let widest = subviews.map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
    return CGSize(width: proposal.width ?? (widest + 8) * CGFloat(subviews.count), height: 32)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    let width = bounds.width / CGFloat(max(subviews.count, 1))
    for (index, subview) in subviews.enumerated() {
      subview.place(
        at: CGPoint(x: bounds.minX + width * (CGFloat(index) + 0.5), y: bounds.midY), anchor: .center,
        proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }
}

extension Color {
  /// The grey behind segments, a date and a wheel's chosen row.
  static let pickerFill = Color(light: 0x767680, dark: 0x767680, alphas: (0.12, 0.24))
}
