import SwiftUI

extension Reference {
  static let layouts = [
    Reference("layout-any") { AnyLayout(VStackLayout(alignment: .leading, spacing: 2)) { Trio() } },
    Reference("layout-custom") { Stairs { Trio() } },
    Reference("layout-any-switch", time: 0.5) {
      Change { isOn in (isOn ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())) { Trio() } }
    },
    Reference("layout-lazy-vertical") { LazyVStack(alignment: .leading, spacing: 4) { Trio() } },
    Reference("layout-lazy-horizontal") { LazyHStack(alignment: .bottom, spacing: 4) { Trio() } },
    Reference("layout-sections") {
      LazyVStack(spacing: 2) {
        Section {
          Tiles(2).frame(height: 16)
        } header: {
          Text("Head")
        } footer: {
          Text("Foot")
        }
      }
    },
  ]
}

/// Puts each view at the bottom trailing corner of the one before.
private struct Stairs: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let sizes = subviews.map { $0.sizeThatFits(.unspecified) }
    return CGSize(width: sizes.map(\.width).reduce(0, +), height: sizes.map(\.height).reduce(0, +))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    var corner = bounds.origin
    for subview in subviews {
      subview.place(at: corner, proposal: .unspecified)
      let size = subview.sizeThatFits(.unspecified)
      corner = CGPoint(x: corner.x + size.width, y: corner.y + size.height)
    }
  }
}
