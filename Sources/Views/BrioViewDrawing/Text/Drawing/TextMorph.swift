import BrioGeometry
import BrioPicture
import BrioText
@_spi(Engine) import BrioViewCore
import Foundation

/// An animated change of text. Each letter has its own animation, so a change can interrupt another without a jump.
@MainActor
struct TextMorph {
  private struct Letter {
    let line: TextBlock.Line
    let index: Int
    let lineNumber: Int
    let look: RunLook
    let font: FontRequest
    var paint: Paint
    /// Its origin in the element's frame, its font size, and its phase: -1 before it comes, 0 in place, 1 once gone.
    var motion = Animated<Vector4>()
    /// Which way it rolls: 1 up, -1 down, 0 not at all.
    var roll: Double = 0

    var cluster: Cluster { line.clusters[index] }
    var origin: Point { Point(line.origin.x + cluster.x, line.origin.y) }

    func isSame(as other: Letter) -> Bool {
      cluster.character == other.cluster.character && font == other.font && lineNumber == other.lineNumber
        && look.image?.name == other.look.image?.name && look.isRedacted == other.look.isRedacted
    }
  }

  private var letters: [Letter]
  private var leaving: [Letter] = []

  init(_ text: PlacedText) { letters = Self.letters(of: text) }

  func isMoving(at time: Double) -> Bool { [letters, leaving].joined().contains { $0.motion.isMoving(at: time) } }

  /// Letters that stay slide and scale to their new places. The rest fade, and roll too if `roll` is not 0.
  mutating func change(from old: PlacedText, to new: PlacedText, roll: Double, transaction: Transaction, time: Double) {
    var arriving = Self.letters(of: new)
    let sources = Self.match(arriving, with: letters, letterByLetter: roll != 0)
    let drift = Self.drift(from: old.frame, to: new.frame)
    let phase = Vector4(SIMD4(0, 0, 0, 1))
    for index in arriving.indices {
      let target = arriving[index].motion.target ?? .zero
      if let source = sources[index] {
        (arriving[index].motion, arriving[index].roll) = (letters[source].motion, letters[source].roll)
      } else {
        arriving[index].roll = roll
        arriving[index].motion.set(target - drift - phase, transaction: Transaction(), time: time)
      }
      arriving[index].motion.set(target, transaction: transaction, time: time)
    }
    leaving.removeAll { !$0.motion.isMoving(at: time) }
    let kept = Set(sources.compactMap { $0 })
    for (index, var letter) in letters.enumerated() where !kept.contains(index) {
      letter.roll = roll
      letter.paint = old.paints[letter.cluster.span]
      // It fades from however far it had come, and does not pass through full strength on the way.
      var shown = letter.motion.value(at: time)
      let target = (letter.motion.target ?? .zero) + drift
      let direction: Double = shown[3] < -0.5 ? -1 : 1
      if roll == 0 { shown.values.w = direction * abs(shown[3]) }
      letter.motion = Animated()
      letter.motion.set(shown, transaction: Transaction(), time: time)
      letter.motion.set(target + phase.scaled(by: direction), transaction: transaction, time: time)
      leaving.append(letter)
    }
    // Under an endless animation nothing ever finishes leaving.
    leaving = leaving.suffix(8 * max(letters.count, arriving.count))
    letters = arriving
  }

  func picture(paints: [Paint], _ moment: inout Moment) -> Picture {
    var picture = Picture()
    for letter in leaving where letter.motion.isMoving(at: moment.time) {
      picture.append(Self.layer(letter, paint: letter.paint, &moment))
    }
    for letter in letters { picture.append(Self.layer(letter, paint: paints[letter.cluster.span], &moment)) }
    return picture
  }

  private static func layer(_ letter: Letter, paint: Paint, _ moment: inout Moment) -> Layer {
    let state: Vector4 = moment.sample(letter.motion)
    let absence = min(abs(state[3]), 1)
    let rolled = letter.roll == 0 ? 0 : absence
    let scale = letter.look.size > 0 ? max(state[2], 0) / letter.look.size : 0
    let shrink = 1 - 0.4 * rolled
    let middle = Point(letter.cluster.advance / 2, -0.35 * letter.look.size)
    let pivot = letter.origin + middle
    let place = Point(state[0], state[1] - letter.roll * state[3] * 0.5 * state[2]) + middle * scale
    let sigma = rolled * 0.08 * letter.look.size
    return Layer(
      letter.look.picture(of: letter.line.clusters[letter.index...letter.index], in: letter.line, paint: paint),
      transform: Affine.translation(-pivot.x, -pivot.y).then(.scale(scale * shrink, scale * shrink))
        .then(.translation(place.x, place.y)), opacity: 1 - absence,
      filters: sigma > 0.05 ? [.blur(sigmaX: sigma, sigmaY: sigma)] : [])
  }

  private static func letters(of text: PlacedText) -> [Letter] {
    text.fitted.block.lines.enumerated().flatMap { number, line in
      line.clusters.enumerated().map { index, cluster in
        var letter = Letter(
          line: line, index: index, lineNumber: number, look: text.looks[cluster.span],
          font: text.spans[cluster.span].font, paint: text.paints[cluster.span])
        let state = SIMD4(letter.origin.x, letter.origin.y, letter.look.size, 0) * text.fitted.scale
        letter.motion.set(Vector4(state), transaction: Transaction(), time: 0)
        return letter
      }
    }
  }

  /// For each new letter, the old one that it continues. After a common start, numbers are lined up by their ends.
  private static func match(_ new: [Letter], with old: [Letter], letterByLetter: Bool) -> [Int?] {
    let common = zip(new, old).prefix { $0.isSame(as: $1) }.count
    guard letterByLetter else {
      return new.indices.map { common == new.count && common == old.count ? $0 : nil }
    }
    return new.indices.map { index in
      let source = index + old.count - new.count
      return index < common ? index : source >= common && new[index].isSame(as: old[source]) ? source : nil
    }
  }

  /// How far a letter must move within the frame to stay with the edge or the centre that moves least.
  private static func drift(from old: CGRect, to new: CGRect) -> Vector4 {
    func along(_ axis: Axis) -> Double {
      let growth: Double = new.size[axis] - old.size[axis]
      let shift: Double = new.origin[axis] - old.origin[axis]
      return [growth / 2, 0, growth].min { abs(shift + $0) < abs(shift + $1) } ?? 0
    }
    return Vector4(SIMD4(along(.horizontal), along(.vertical), 0, 0))
  }
}
