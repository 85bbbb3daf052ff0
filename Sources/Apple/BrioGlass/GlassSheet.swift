import BrioGeometry
import BrioPicture
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewShaders
import Foundation

/// Pieces of glass as one shader over the blurred backdrop. The glass is flat, with a rim like a quarter of a circle,
/// where Snell's law bends the view inward.
struct GlassSheet {
  struct Piece {
    var box: CGRect
    var radius: CGFloat
    let veil: RGBA
    let blur: Double
    let pixelsPerPoint: CGFloat

    func moved(to new: CGRect) -> Piece {
      var piece = self
      (piece.box, piece.radius) = (new, box.isEmpty ? 0 : radius * min(new.width / box.width, new.height / box.height))
      return piece
    }

    /// Negative inside.
    fileprivate func distance(from point: ShaderValue) -> ShaderValue {
      let core = ShaderValue(CGSize(width: box.width / 2 - radius, height: box.height / 2 - radius))
      let beyond = abs(point - ShaderValue(UnitPoint.center.point(in: box))) - core
      return length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - Double(radius)
    }
  }

  /// For red, green and blue, which therefore part a little at the rim.
  private static let refractiveIndices: [Double] = [1.47, 1.5, 1.53]
  private static let shadowReach: Double = 24

  let pieces: [Piece]
  /// Pieces that are nearer than this flow together.
  let spacing: Double

  /// - Parameter outline: That of a shape which is not a rounded rectangle, and then has no shadow.
  func picture(within outline: Path?) -> Picture {
    guard let first = pieces.first else { return Picture() }
    let area = pieces.reduce(first.box) { $0.union($1.box) }
    let program = CompiledShader(color(clipped: outline != nil), spacing: 0, hasContent: true).program(
      size: area.size, time: 0, colors: [])
    var paint = BackdropPaint(sigma: first.blur, colors: .saturation(1.4))
    paint.lens = ShaderPaint(program, origin: .zero)
    return Picture(
      Drawing(
        outline.map { Outline($0.bezier) } ?? Outline(rect: Rect(area).outset(by: Self.shadowReach)),
        paint: .backdrop(paint)))
  }

  private func distance(from point: ShaderValue) -> ShaderValue {
    let reach = 2 * spacing + 0.001
    return pieces.dropFirst().reduce(pieces[0].distance(from: point)) { nearest, piece in
      // A smooth minimum, which closes a gap of half its reach.
      let own = piece.distance(from: point)
      let overlap = max(reach - abs(nearest - own), 0) / reach
      return min(nearest, own) - overlap * overlap * (reach / 4)
    }
  }

  private func color(clipped: Bool) -> ShaderValue {
    let pixel = ShaderPixel()
    let outside = distance(from: pixel.position)
    let slope =
      vector(distance(from: pixel.position + vector(0.25, 0)), distance(from: pixel.position + vector(0, 0.25)))
      - outside
    let normal = slope / max(length(slope), 0.2)
    let rim = min(pieces.map { Double(min($0.box.width, $0.box.height)) / 2 }.max() ?? 0, 20) + 0.001
    let sine = clamp(1 + outside / rim, 0, 0.999)
    let seen = Self.refractiveIndices.map { index in
      let inner = sine / index
      let (cosine, innerCosine) = (sqrt(1 - sine * sine), sqrt(1 - inner * inner))
      let bend = (sine * innerCosine - cosine * inner) / (cosine * innerCosine + sine * inner)
      return pixel.color(at: pixel.position - normal * bend * (1.3 * rim))
    }
    let veil = veil(at: pixel.position)
    let body = mix(vector(seen[0].x, seen[1].y, seen[2].z), veil.rgb, veil.alpha)
    // The light is at the top left, and comes back from the far side.
    let facing = dot(normal, vector(0.6, 0.8))
    let edge = smoothstep(-1.8, -0.4, outside) * mix(0.2, 0.9, facing * facing)
    let glint = edge + pow(max(sine, 0.001), 4) * 0.08
    let cover = clipped ? 1 : clamp(0.5 - outside * Double(pieces[0].pixelsPerPoint), 0, 1)
    let fade = smoothstep(ShaderValue(Self.shadowReach - 4), -4, distance(from: pixel.position - vector(0, 3)))
    let ink = cover * max(seen[1].alpha, max(veil.alpha, glint))
    let alpha = ink + (1 - cover) * fade * fade * 0.1
    return vector(mix(body, 1, glint) * (ink / max(alpha, 0.0001)), alpha)
  }

  /// That of the nearest piece, blending into its neighbour's where they join.
  private func veil(at point: ShaderValue) -> ShaderValue {
    func own(_ piece: Piece) -> ShaderValue {
      vector(
        ShaderValue(piece.veil.red), ShaderValue(piece.veil.green), ShaderValue(piece.veil.blue),
        ShaderValue(piece.veil.alpha))
    }
    guard pieces.contains(where: { $0.veil != pieces[0].veil }) else { return own(pieces[0]) }
    let weights = pieces.map { exp(clamp($0.distance(from: point) * -0.25, -30, 10)) }
    return zip(pieces, weights).reduce(ShaderValue(0)) { $0 + own($1.0) * $1.1 } / weights.reduce(ShaderValue(0), +)
  }
}
