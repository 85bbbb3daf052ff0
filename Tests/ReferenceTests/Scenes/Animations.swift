import SwiftUI

extension Reference {
  static let animations = [
    Reference("animation-linear", time: 0.5) { Slide(.linear(duration: 1)) },
    Reference("animation-ease-in", time: 0.5) { Slide(.easeIn(duration: 1)) },
    Reference("animation-spring", time: 0.5) { Slide(.spring(duration: 0.9, bounce: 0.5)) },
    Reference("animation-delay", time: 0.5) { Slide(.linear(duration: 1).delay(0.25)) },
    Reference("animation-autoreverse", time: 0.5) { Slide(.linear(duration: 0.3).repeatForever()) },
    Reference("animation-frame", time: 0.5) { Change { Block(.red, $0 ? 90 : 10, $0 ? 10 : 50) } },
    Reference("animation-color", time: 0.5) { Change { Circle().fill($0 ? .blue : .red) } },
    Reference("animation-rotation", time: 0.5) { Change { Flag().rotationEffect(.degrees($0 ? 90 : 0)) } },
    Reference("animation-trim", time: 0.5) {
      Change { Circle().trim(from: 0, to: $0 ? 1 : 0).stroke(lineWidth: 8).padding(12) }
    },
    Reference("animation-morph", time: 0.5) {
      Change { Rectangle().morphed(to: Circle(), progress: $0 ? 1 : 0).padding(8) }
    },
    Reference("animation-keyframes", time: 0.5) {
      Block(.red).keyframeAnimator(initialValue: 0.0) {
        $0.offset(x: $1)
      } keyframes: { _ in
        LinearKeyframe(-36.0, duration: 0.25)
        LinearKeyframe(36.0, duration: 1)
      }
    },
    Reference("transition-opacity", time: 0.5) { Entrance(.opacity) },
    Reference("transition-scale", time: 0.5) { Entrance(.scale) },
    Reference("transition-move", time: 0.5) { Entrance(.move(edge: .leading)) },
    Reference("transition-combined", time: 0.5) { Entrance(.opacity.combined(with: .offset(y: 40))) },
    Reference("transition-removal", time: 0.5) {
      Change { if !$0 { Flag().transition(.asymmetric(insertion: .opacity, removal: .move(edge: .top))) } }
    },
    Reference("transition-numeric-text", time: 0.5) {
      Change { Text($0 ? "18" : "17").font(.system(size: 48)).contentTransition(.numericText()) }
    },
  ]
}

/// Moves a block from one end of a track to the other.
private struct Slide: View {
  let animation: Animation

  init(_ animation: Animation) { self.animation = animation }

  var body: some View {
    Change(animation: animation) { Block(.red).frame(width: 72, alignment: $0 ? .trailing : .leading) }.border(.black)
  }
}

/// Brings a flag into an outline of its place.
private struct Entrance: View {
  let transition: AnyTransition

  init(_ transition: AnyTransition) { self.transition = transition }

  var body: some View {
    Change { if $0 { Flag().transition(transition) } }.frame(width: 48, height: 48).border(.black)
  }
}
