import BrioLottie
import BrioPicture
import BrioRenderer
import Foundation

/// 100 by 100, with 100 frames at 10 a second.
func file(_ layers: String..., assets: String = "", version: String = "5.7.0") -> String {
  """
  {"v":"\(version)","w":100,"h":100,"fr":10,"ip":0,"op":100,"assets":[\(assets)],
   "layers":[\(layers.joined(separator: ","))]}
  """
}

func load(_ json: String) throws -> LottieAnimation { try LottieAnimation(data: Data(json.utf8)) }

/// `members` end with a comma.
func solid(_ members: String = "", color: String = "#ff0000", width: Int = 100, height: Int = 100) -> String {
  #"{\#(members)"ty":1,"sc":"\#(color)","sw":\#(width),"sh":\#(height)}"#
}

func shapeLayer(_ items: String...) -> String { #"{"ty":4,"shapes":[\#(items.joined(separator: ","))]}"# }
func group(_ items: String...) -> String { #"{"ty":"gr","it":[\#(items.joined(separator: ","))]}"# }

func square(x: Int, y: Int, side: Int = 10, _ members: String = "") -> String {
  #"{\#(members)"ty":"rc","p":{"k":[\#(x),\#(y)]},"s":{"k":[\#(side),\#(side)]}}"#
}

func polyline(_ points: [[Int]], closed: Bool = false) -> String { #"{"k":{"c":\#(closed),"v":\#(points)}}"# }
func line(_ points: [Int]...) -> String { #"{"ty":"sh","ks":\#(polyline(points))}"# }

func trim(_ start: Double, _ end: Double, offset: Double = 0, mode: Int = 1) -> String {
  #"{"ty":"tm","s":{"k":\#(start)},"e":{"k":\#(end)},"o":{"k":\#(offset)},"m":\#(mode)}"#
}

let fill = #"{"ty":"fl","c":{"k":[1,0,0]}}"#
let stroke = #"{"ty":"st","c":{"k":[1,0,0]},"w":{"k":2},"lc":1}"#
/// A layer whose x is its composition's frame number.
let clock = solid(#""ks":{"p":{"k":[{"t":0,"s":[0,0]},{"t":100,"s":[100,0]}]}},"#, width: 1, height: 1)

/// One frame, to be inspected as geometry or as pixels.
struct Frame {
  let picture: Picture

  init(_ animation: LottieAnimation, at frame: Double = 0) {
    picture = LottiePlayer(animation).picture(atFrame: frame)
  }

  init(_ picture: Picture) { self.picture = picture }

  init(layers: String..., assets: String = "", at frame: Double = 0) throws {
    self.init(try load(file(layers.joined(separator: ","), assets: assets)), at: frame)
  }

  var pixels: Bitmap { CPURenderer(threads: 1).render(picture, width: 100, height: 100) }

  /// Rounded to two decimals.
  func alphas(_ places: (x: Int, y: Int)...) -> [Double] {
    let pixels = pixels
    return places.map { (pixels[$0.x, $0.y].alpha * 100).rounded() / 100 }
  }

  /// From back to front, each with its whole transform and opacity.
  var drawings: [Drawing] { Self.drawings(in: picture) }

  /// The on-curve points of each drawing, in the composition's coordinates, rounded to two decimals.
  var vertices: [[[Double]]] {
    drawings.map { drawing in
      var points: [Point] = []
      drawing.outline.path.applying(drawing.transform).forEachSegment { segment in
        switch segment {
        case .move(let point), .line(_, let point): points.append(point)
        case .cubic(let curve): points.append(curve.end)
        case .close: break
        }
      }
      return points.map { [($0.x * 100).rounded() / 100, ($0.y * 100).rounded() / 100] }
    }
  }

  /// The first point of each drawing.
  var starts: [[Double]] { vertices.map { $0[0] } }

  private static func drawings(in picture: Picture) -> [Drawing] {
    picture.items.flatMap { item -> [Drawing] in
      switch item.content {
      case .drawing(let drawing): return [drawing]
      case .layer(let layer):
        return drawings(in: layer.content).map {
          Drawing(
            $0.outline, paint: $0.paint, transform: $0.transform.then(layer.transform),
            opacity: $0.opacity * layer.opacity)
        }
      }
    }
  }
}
