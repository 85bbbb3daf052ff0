import Brio3D
import SwiftUI

/// A model whose texture is a base colour under masks, each with a tint of its own.
///
/// ```swift
/// let colorway = Sneaker.Colorway(base: .white, tints: [.indigo, .orange, .white, .black, .white])
/// Showpiece(Sneaker.runner.node(in: colorway), elevation: .degrees(14), hasShadow: true, glows: false)
/// ```
@MainActor
public final class Sneaker {
  /// The colours of one version of a shoe.
  public struct Colorway: Hashable, Sendable {
    /// What no mask covers.
    public var base: Color
    /// One for each mask. A mask that has none is left out.
    public var tints: [Color]

    /// The tints are in the order of the masks, from the lowest up.
    public init(base: Color, tints: [Color]) { (self.base, self.tints) = (base, tints) }
  }

  /// A running shoe 29 cm long, with its toe along x. Its base is the knit, and its five masks are the overlays and
  /// lining, the accents, the midsole, the outsole and the laces.
  public static let runner: Sneaker = .init(
    model: Node3D(RunnerMesh.whole, material: RunnerTexture.material).scaled(by: 0.28), masks: RunnerTexture.masks)

  private static let cacheSize: Int = 12

  private let model: Node3D
  private let masks: [Bitmap]
  /// The latest is last.
  private var cache: [(colorway: Colorway, texture: Bitmap)] = []

  /// - Parameters:
  ///   - model: The merged texture takes the place of its materials' colours. Their other maps stay.
  ///   - masks: From the lowest up, in the model's texture coordinates. White is covered, and black or clear is not.
  public init(model: Node3D, masks: [Bitmap]) { (self.model, self.masks) = (model, masks) }

  /// For a `Showpiece` or a `ModelFile`.
  public func node(in colorway: Colorway) -> Node3D {
    let merged = texture(in: colorway)
    return model.withMaterials {
      ($0.color, $0.colorMap) = (.white, Texture3D(merged, repeats: $0.colorMap?.repeats ?? false))
    }
  }

  /// The masks, tinted and merged at the size of the largest. The last twelve are kept.
  public func texture(in colorway: Colorway) -> Bitmap {
    let texture = cache.first { $0.colorway == colorway }?.texture ?? merge(colorway)
    cache = cache.filter { $0.colorway != colorway }.suffix(Self.cacheSize - 1) + [(colorway, texture)]
    return texture
  }

  private func merge(_ colorway: Colorway) -> Bitmap {
    Bitmap(size: CGSize(width: masks.map(\.width).max() ?? 1, height: masks.map(\.height).max() ?? 1)) {
      colorway.base
      ForEach(0..<min(masks.count, colorway.tints.count), id: \.self) { [masks] layer in
        colorway.tints[layer].mask {
          Image(masks[layer]).resizable().background(.black).compositingGroup().luminanceToAlpha()
        }
      }
    }
  }
}
