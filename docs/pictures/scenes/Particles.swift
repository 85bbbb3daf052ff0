import SwiftUI

#Preview {
  let presets: [(name: String, system: ParticleSystem)] = [
    (".confetti", .confetti), (".sparks", .sparks), (".snow", .snow), (".rain", .rain), (".fire", .fire),
    (".smoke", .smoke), (".fireworks", .fireworks),
  ]
  HStack(spacing: 6) {
    ForEach(presets, id: \.name) { preset in
      Tile(caption: preset.name, size: CGSize(width: 120, height: 200)) {
        ParticleView(preset.system).frame(width: 300, height: 500).scaleEffect(0.4)
      }
    }
  }
}
