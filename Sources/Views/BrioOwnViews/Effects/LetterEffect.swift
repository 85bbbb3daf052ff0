import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// One letter of a text, for `letterEffect`. Spaces are not counted.
public struct TextLetter: Sendable {
  /// For a ligature, the first of its characters.
  public let character: Character
  /// Its position in reading order, from 0.
  public let index: Int
  /// How many letters the text has.
  public let count: Int
  /// Where it lies in the text when at rest.
  public let frame: CGRect
  /// The seconds since the text appeared or its string changed.
  public let time: Double

  /// How far an animation has come, from 0 to 1, if each letter starts it `stagger` seconds after the one before.
  public func progress(_ animation: Animation, stagger: Double = 0) -> Double {
    let elapsed = time - Double(index) * stagger
    guard elapsed > 0 else { return 0 }
    return elapsed < animation.duration(until: .invisible) ? 1 - animation.progress(at: elapsed).remaining : 1
  }
}

/// How a letter differs from its place in the text. It scales and turns about its centre.
public struct LetterPose: Equatable, Sendable {
  /// In points, to the right.
  public var x: CGFloat
  /// In points, downward.
  public var y: CGFloat
  /// A factor for both axes, where 1 is the letter's own size.
  public var scale: CGFloat
  /// Clockwise.
  public var rotation: Angle
  /// From 0 to 1, to which it is clamped.
  public var opacity: Double
  /// The standard deviation of a blur, in points.
  public var blur: CGFloat

  /// With the defaults, a letter is at rest.
  public init(
    x: CGFloat = 0, y: CGFloat = 0, scale: CGFloat = 1, rotation: Angle = .zero, opacity: Double = 1, blur: CGFloat = 0
  ) {
    (self.x, self.y, self.scale) = (x, y, scale)
    (self.rotation, self.opacity, self.blur) = (rotation, opacity, blur)
  }

}

private struct LetterEffect: SliceEffect {
  let pose: (TextLetter) -> Pose
  /// For a number of letters, the time after which nothing moves.
  var duration: (Int) -> Double = { _ in .infinity }

  func picture(of slices: [Text.Layout.RunSlice], time: Double, _ moment: inout Moment) -> Picture {
    var picture = Picture()
    var letters: [(slice: Text.Layout.RunSlice, character: Character, position: Int)] = []
    for slice in slices {
      guard let cluster = slice.clusters.first, !cluster.character.isWhitespace else {
        picture.append(contentsOf: slice.picture)
        continue
      }
      letters.append((slice, cluster.character, cluster.characterIndex))
    }
    for (index, entry) in letters.sorted(by: { $0.position < $1.position }).enumerated() {
      let frame = entry.slice.typographicBounds.rect
      let letter = TextLetter(
        character: entry.character, index: index, count: letters.count, frame: frame, time: time)
      picture.append(pose(letter).layer(entry.slice.picture, about: Rect(frame).center))
    }
    if time < duration(letters.count) { moment.isMoving = true }
    return picture
  }
}

extension View {
  /// Poses each letter of the texts in this view, on every frame. Layout, kerning and line breaks are unchanged.
  ///
  /// ```swift
  /// Text("Wave").letterEffect { LetterPose(y: 6 * sin(4 * $0.time - Double($0.index))) }
  /// ```
  public func letterEffect(_ pose: @escaping (TextLetter) -> LetterPose) -> some View {
    environment(\.letterEffect, LetterEffect(pose: { Pose(pose($0)) }))
  }

  /// Brings letters in from a pose, one after another, whenever a text appears or its string changes.
  ///
  /// ```swift
  /// Text("Hello").letterEntrance(from: LetterPose(y: 20, opacity: 0), stagger: 0.05, animation: .bouncy)
  /// ```
  public func letterEntrance(
    from pose: LetterPose = LetterPose(opacity: 0), stagger: Double = 0.04, animation: Animation = .default
  ) -> some View {
    let effect = LetterEffect(
      pose: { Pose(pose).scaled(by: 1 - $0.progress(animation, stagger: stagger)) },
      duration: { Double($0) * max(stagger, 0) + animation.duration(until: .invisible) })
    return environment(\.letterEffect, effect)
  }
}

extension Pose {
  fileprivate init(_ pose: LetterPose) {
    self.init(x: pose.x, y: pose.y, scale: pose.scale, rotation: pose.rotation, opacity: pose.opacity, blur: pose.blur)
  }
}
