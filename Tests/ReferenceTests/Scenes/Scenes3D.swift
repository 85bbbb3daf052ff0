import Brio3D
import SwiftUI

extension Reference {
  static let scenes3D = [
    Reference("3d-box") {
      Scene3D {
        Node3D(.box(), material: Material3D(.red)).scaled(by: 1.2).rotated(by: .degrees(50), about: [1, 1, 0])
      }
    },
    Reference("3d-metal") {
      Scene3D { Node3D(.sphere(radius: 0.9), material: Material3D(.yellow, metalness: 1, roughness: 0.2)) }
    },
    Reference("3d-sun") {
      Scene3D(studioLight: 0) {
        Node3D(.sphere(radius: 0.9))
        Node3D.sun(.orange, from: [1, 1, 0.5])
      }
    },
    Reference("3d-depth") {
      Scene3D {
        Node3D(.sphere(radius: 0.65), material: .unlit(.red))
        Node3D(.box(), material: .unlit(.blue))
      }
    },
    Reference("3d-texture") {
      Scene3D {
        Node3D(.plane(width: 1.6, height: 1.6), material: .unlit(map: Texture3D { Flag() })).rotated(by: .degrees(50))
      }
    },
    Reference("3d-camera") {
      Scene3D(camera: Camera3D(position: [1.2, 1.2, 1.2], focalLength: 24)) {
        Node3D(.box(), material: Material3D(.green))
      }
    },
  ]
}
