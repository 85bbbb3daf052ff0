import SwiftUI

/// A row of names in a capsule, under which a lit pill slides to the chosen one.
struct SegmentedChoice: View {
  private let names: [String]
  private let tint: Color
  @Binding private var selection: Int
  @Namespace private var pill: Namespace.ID

  init(_ names: [String], selection: Binding<Int>, tint: Color = .white) {
    (self.names, self.tint, _selection) = (names, tint, selection)
  }

  var body: some View {
    HStack(spacing: 0) {
      ForEach(names.indices, id: \.self) { index in
        Button {
          withAnimation(.smooth(duration: 0.5)) { selection = index }
        } label: {
          Text(names[index]).font(.system(size: 15, weight: .semibold))
            .foregroundStyle(index == selection ? Color.black : .white.opacity(0.7))
            .frame(maxWidth: .infinity).frame(height: 40)
            .background { if index == selection { Capsule().fill(tint).matchedGeometryEffect(id: 0, in: pill) } }
            .contentShape(Capsule())
        }
      }
    }
    .padding(4)
    .background(.white.opacity(0.09), in: Capsule())
  }
}
