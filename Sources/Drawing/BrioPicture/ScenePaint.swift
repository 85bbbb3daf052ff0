/// Objects in space, as a camera at the origin sees them when it looks down the negative z axis with y up.
package struct ScenePaint: Sendable {
  package struct Object: Sendable {
    package var mesh: TriangleMesh
    package var material: SurfaceMaterial
    package var transform: Affine3D

    package init(mesh: TriangleMesh, material: SurfaceMaterial, transform: Affine3D) {
      (self.mesh, self.material, self.transform) = (mesh, material, transform)
    }
  }

  package struct Light: Sendable {
    /// A point, or with a last component of 0, the direction toward the light.
    package var place: SIMD4<Double>
    /// Linear. At 1, a white matt surface that faces it, a unit away, is white.
    package var color: SIMD3<Double>

    package init(place: SIMD4<Double>, color: SIMD3<Double>) { (self.place, self.color) = (place, color) }
  }

  /// The objects at each of some moments, whose images are averaged. More than one gives motion blur.
  package var moments: [[Object]]
  package var lights: [Light]
  /// How bright the studio around the camera is.
  package var studio: Double
  /// Where the camera's axis meets the shape's plane.
  package var centre: Point
  /// The length in that plane of something a unit across and a unit away.
  package var focalLength: Double
  /// Whatever is nearer than this is cut off.
  package var near: Double

  package init(moments: [[Object]], lights: [Light], studio: Double, centre: Point, focalLength: Double, near: Double) {
    (self.moments, self.lights, self.studio) = (moments, lights, studio)
    (self.centre, self.focalLength, self.near) = (centre, focalLength, near)
  }

  /// Nil for a point that is cut off.
  package func project(_ point: SIMD3<Double>) -> Point? {
    -point.z >= near ? centre + Point(point.x, -point.y) * (focalLength / -point.z) : nil
  }

  /// Contains all the ink.
  package var bounds: Rect { moments.joined().reduce(.null) { $0.union(bounds(of: $1)) } }

  package func bounds(of object: Object) -> Rect {
    var bounds: Rect = .null
    for corner in object.mesh.bounds.corners {
      guard let place = project(object.transform.apply(corner)), place.isFinite else { return .everything }
      bounds.include(place)
    }
    return bounds
  }

  func add(to fingerprint: inout Fingerprint) {
    fingerprint.add(centre)
    fingerprint.add(SIMD4(studio, focalLength, near, Double(lights.count)))
    for light in lights {
      fingerprint.add(light.place)
      fingerprint.add(SIMD4(light.color, 0))
    }
    for objects in moments {
      fingerprint.add(objects.count)
      for object in objects {
        fingerprint.add(object.mesh.fingerprint)
        object.material.add(to: &fingerprint)
        let transform = object.transform
        for axis in 0..<3 {
          fingerprint.add(SIMD4(transform.x[axis], transform.y[axis], transform.z[axis], transform.origin[axis]))
        }
      }
    }
  }
}
