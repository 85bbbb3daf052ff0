import SwiftUI

/// A workout's name and figures, laid over a picture. It is designed 342 points wide, and scales with its width.
struct Poster: View {
  let title: String
  let figures: [(value: String, unit: String)]

  var body: some View {
    GeometryReader { area in
      let unit = max(area.size.width / 342, 0.62)
      VStack(alignment: .leading, spacing: 6 * unit) {
        Text(title).font(.system(size: 30 * unit, weight: .bold)).tracking(-0.4 * unit)
        HStack(spacing: 16 * unit) {
          ForEach(figures, id: \.unit) { figure in
            Text(figure.value).font(.system(size: 19 * unit, weight: .semibold))
              + Text(" " + figure.unit).font(.system(size: 14 * unit, weight: .medium)).foregroundColor(
                .white.opacity(0.7))
          }
        }
      }
      .foregroundStyle(.white)
      .padding(22 * unit)
      .padding(.top, 50 * unit)
      .frame(maxWidth: .infinity, alignment: .leading)
      .background(
        LinearGradient(colors: [0, 0.12, 0.36, 0.55].map(Color.black.opacity), startPoint: .top, endPoint: .bottom)
      )
      .frame(maxHeight: .infinity, alignment: .bottom)
    }
  }
}
