import BrioPicture
import BrioViewDrawing

/// How a surface looks, in glTF's metal-roughness model. Each map multiplies the value of its name.
public struct Material3D {
  /// What the alpha of the colour does.
  public struct Transparency: Hashable, Sendable {
    /// Nil blends if the colour is translucent.
    package let coverage: SurfaceMaterial.Coverage?

    /// `blend` for a translucent colour, and otherwise `opaque`. A map's or a mesh's alpha is not looked at.
    public static let automatic: Transparency = .init(coverage: nil)
    /// Nothing.
    public static let opaque: Transparency = .init(coverage: .opaque)
    /// It lets what is behind show through. Triangles are sorted by their centres, so ones that cross may be in the
    /// wrong order.
    public static let blend: Transparency = .init(coverage: .blend)
    /// It hides other objects, but shows what is behind the scene. So layers of it never add up.
    public static let replace: Transparency = .init(coverage: .replace)
    /// Below a threshold there is a hole.
    public static func cutOut(below threshold: Double = 0.5) -> Transparency {
      Transparency(coverage: .cutOut(threshold: threshold))
    }
  }

  /// The base colour, which on a metal tints the reflections. Its opacity is used as `transparency` says.
  public var color: Color
  /// From 0 to 1.
  public var metalness: Double
  /// From 0 for a mirror to 1 for chalk.
  public var roughness: Double
  /// The light that it gives off. Its opacity scales it.
  public var emission: Color = .black
  /// Without light, only the colour and its map are used.
  public var isLit: Bool = true
  /// By default, it blends only if `color` is translucent.
  public var transparency: Transparency = .automatic
  /// Whether the backs of its triangles are drawn too.
  public var isDoubleSided: Bool = false
  /// In sRGB. Its alpha counts unless the surface is opaque.
  public var colorMap: Texture3D?
  /// The blue channel is used, and of `roughnessMap` the green, so one image can be both.
  public var metalnessMap: Texture3D?
  /// The green channel is used.
  public var roughnessMap: Texture3D?
  /// In sRGB. It shows only if `emission` is changed from black.
  public var emissionMap: Texture3D?
  /// The red channel is the share of the studio's light that arrives.
  public var occlusionMap: Texture3D?
  /// In tangent space, with green leading up the image.
  public var normalMap: Texture3D?
  /// Scales the slopes of `normalMap`; 0 is flat.
  public var normalStrength: Double = 1

  /// A lit surface with no maps. The default is like white plastic.
  public init(_ color: Color = .white, metalness: Double = 0, roughness: Double = 0.5) {
    (self.color, self.metalness, self.roughness) = (color, metalness, roughness)
  }

  /// A colour, times any map, that light does not change.
  public static func unlit(_ color: Color = .white, map: Texture3D? = nil) -> Material3D {
    Material3D(color).with { ($0.isLit, $0.colorMap) = (false, map) }
  }

  /// This material with some changes.
  public func with(_ change: (inout Material3D) -> Void) -> Material3D {
    var changed = self
    change(&changed)
    return changed
  }

  package var maps: [(map: SurfaceMaterial.Map, texture: Texture3D)] {
    let all: [(SurfaceMaterial.Map, Texture3D?)] = [
      (.color, colorMap), (.emission, emissionMap), (.metalness, metalnessMap), (.roughness, roughnessMap),
      (.occlusion, occlusionMap), (.normal, normalMap),
    ]
    return all.compactMap { map, texture in texture.map { (map, $0) } }
  }
}
