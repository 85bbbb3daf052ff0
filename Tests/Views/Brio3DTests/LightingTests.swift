import Brio3D
import Testing

@MainActor @Suite struct LightingTests {
  private func encoded(_ linear: Double) -> Double { 1.055 * pow(linear, 1 / 2.4) - 0.055 }

  /// The BRDF of the glTF specification's appendix B, times π and the cosine, seen straight on.
  private func expected(color: Double, metalness: Double, roughness: Double, angle: Double) -> Double {
    let (square, lit, half) = (pow(roughness, 4), cos(angle), cos(angle / 2))
    let distribution = square / pow(half * half * (square - 1) + 1, 2)
    let visibility = 0.5 / (lit + sqrt(lit * lit * (1 - square) + square))
    func fresnel(_ base: Double) -> Double { base + (1 - base) * pow(1 - half, 5) }
    let dielectric = (1 - fresnel(0.04)) * color + fresnel(0.04) * distribution * visibility
    return (dielectric * (1 - metalness) + fresnel(color) * distribution * visibility * metalness) * lit
  }

  @Test(arguments: [(0.0, 1.0, 0.0), (0, 0.4, 50), (1, 0.5, 35), (1, 0.9, 70)])
  func sunFollowsTheSpecification(metalness: Double, roughness: Double, degrees: Double) async throws {
    let angle = degrees * .pi / 180
    let bitmap = try await draw {
      Node3D(.plane(), material: Material3D(Color(white: encoded(0.5)), metalness: metalness, roughness: roughness))
      Node3D.sun(intensity: 0.8, from: SIMD3(sin(angle), 0, cos(angle)))
    }
    let found = (bitmap[99, 99].red + bitmap[100, 100].red) / 2
    #expect(
      abs(found - encoded(0.8 * expected(color: 0.5, metalness: metalness, roughness: roughness, angle: angle))) < 0.008
    )
  }

  @Test func lampFallsOffWithTheSquareOfTheDistance() async throws {
    let bitmap = try await draw {
      Node3D(.plane(), material: Material3D(roughness: 1))
      Node3D.lamp(intensity: 2).moved(z: 2)
    }
    #expect(abs(bitmap[100, 100].red - encoded(0.5 * expected(color: 1, metalness: 0, roughness: 1, angle: 0))) < 0.008)
  }

  @Test(arguments: [SIMD2(1.0, 0), SIMD2(0, 1)]) func normalMapLeansTheSurface(toward way: SIMD2<Double>) async throws {
    let map = Texture3D { Color(red: 0.5 + 0.3 * way.x, green: 0.5 + 0.3 * way.y, blue: 0.9) }
    func level(from direction: SIMD2<Double>) async throws -> Double {
      try await draw {
        Node3D(.plane(), material: Material3D(roughness: 1).with { $0.normalMap = map })
        Node3D.sun(from: SIMD3(direction, 0))
      }[100, 100].red
    }
    let (toward, away) = (try await level(from: way), try await level(from: -way))
    #expect(abs(toward - encoded(0.96 * 0.6)) < 0.02 && away == 0)
  }

  @Test func emissionNeedsNoLight() async throws {
    let bitmap = try await draw {
      Node3D(
        .plane(),
        material: Material3D().with { ($0.emission, $0.emissionMap) = (.white.opacity(0.5), Texture3D { red }) })
    }
    #expect(abs(bitmap[100, 100].red - encoded(0.5)) < 0.012 && bitmap[100, 100].green == 0)
  }

  @Test func metalInTheStudioHasMoreContrastThanChalk() async throws {
    func range(_ material: Material3D) async throws -> Double {
      let bitmap = try await draw(studio: 1) { Node3D(.sphere(), material: material) }
      let levels = (0..<4900).map { bitmap[65 + $0 % 70, 65 + $0 / 70].green }
      return (levels.max() ?? 0) - (levels.min() ?? 0)
    }
    let (metal, chalk) = (
      try await range(Material3D(metalness: 1, roughness: 0.1)), try await range(Material3D(roughness: 1))
    )
    #expect(metal > 0.6 && metal > 1.3 * chalk)
  }

  @Test func tiersAndThreadsAgree() {
    let stage = LiveStage(proposal: ProposedViewSize(width: 400, height: 400)) {
      Scene3D {
        for index in 0..<3 {
          Node3D(.sphere(), material: Material3D(.orange, metalness: Double(index) / 2, roughness: 0.3)).moved(
            x: Double(index - 1) * 0.6)
        }
      }
    }
    let bitmaps = CPUTier.supported.flatMap { tier in
      [1, 3].map { CPURenderer(threads: $0, tier: tier).render(stage.picture(), width: 400, height: 400) }
    }
    #expect(bitmaps.allSatisfy { $0 == bitmaps[0] } && bitmaps[0].ink > 50000)
  }
}
