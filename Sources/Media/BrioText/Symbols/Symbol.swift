import BrioGeometry
import BrioPicture
import Synchronization

/// An icon known by its SF Symbols name, drawn from open artwork. Lengths are in ems.
package final class Symbol: Sendable {
  /// A part that can have its own colour and motion. The first layer is the primary one.
  package struct Layer: Sendable {
    let shapes: [Outline]
    /// Gaps that set it off from another layer.
    let gaps: [Outline]
    /// What is cut out of it when all layers have one colour, and lies on top of it otherwise.
    let knockouts: [Outline]
    package let isKnockedOut: Bool

    package func picture(color: RGBA, isMonochrome: Bool) -> Picture {
      guard !(isMonochrome && isKnockedOut) else { return Picture() }
      func painted(_ outlines: [Outline], _ color: RGBA) -> Picture {
        var picture = Picture()
        for outline in outlines { picture.append(Drawing(outline, paint: .color(color))) }
        return picture
      }
      let holes = gaps + (isMonochrome ? knockouts : [])
      if holes.isEmpty, shapes.count == 1 || color.alpha >= 1 { return painted(shapes, color) }
      // Shapes overlap, so a translucent colour applies to them as a group.
      return Picture(
        BrioPicture.Layer(
          painted(shapes, RGBA(red: color.red, green: color.green, blue: color.blue)), opacity: color.alpha,
          mask: holes.isEmpty ? nil : BrioPicture.Layer.Mask(painted(holes, .black), isInverted: true)))
    }
  }

  private struct Key: Hashable {
    let name: String
    let weight: Int
  }

  private static let known = Mutex<[Key: Symbol]>([:])

  package let layers: [Layer]
  /// The bounds of the ink, which is centred on the origin.
  package let bounds: Rect

  /// Nil if there is no artwork for the name.
  package static func named(_ name: String, weight: Double = 400) -> Symbol? {
    let key = Key(name: name, weight: weight.isFinite ? Int(min(max(weight, 100), 900) / 50) * 50 : 400)
    if let symbol = known.withLock({ $0[key] }) { return symbol }
    guard name.utf8.count < 100, let art = SymbolComposer(weight: Double(key.weight)).art(named: name) else {
      return nil
    }
    let symbol = Symbol(art)
    known.withLock { $0[key] = symbol }
    return symbol
  }

  /// What stands in for a symbol that has no artwork.
  package static let placeholder = Symbol(
    SymbolArt(SymbolComposer(weight: 400).dashed(SymbolComposer.square, dashes: 8, length: 49)))

  /// Whether the package with most of the artwork is installed.
  package static var hasIconSet: Bool { IconSet.marks(named: "heart") != nil }

  private init(_ art: SymbolArt) {
    let ink = art.bounds
    let placement = Affine.translation(-ink.center.x, -ink.center.y).then(.scale(1.0 / 16, 1.0 / 16))
    func outlines(_ marks: [SymbolMark]) -> [Outline] { marks.flatMap { $0.applying(placement).outlines } }
    layers = art.layers.map {
      Layer(
        shapes: outlines($0.marks), gaps: outlines($0.gaps), knockouts: outlines($0.knockouts),
        isKnockedOut: $0.isKnockedOut)
    }
    bounds = placement.apply(ink)
  }
}
