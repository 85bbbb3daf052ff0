import BrioKernelInterface
import BrioKernelsBase
import BrioKernelsV3
import BrioKernelsV4
import CSIMD
import Glibc

/// A build of the renderer's inner loops for one generation of CPU. Tiers may differ by one level in a pixel.
package struct CPUTier: Sendable {
  /// `baseline`, `v3` (AVX2) or `v4` (AVX-512).
  package let name: String
  let kernels: any Kernels

  /// The tiers that this CPU runs, slowest first.
  package static let supported: [CPUTier] = {
    let level = brio_cpu_level()
    var tiers = [CPUTier(name: "baseline", kernels: BrioKernelsBase.TierKernels())]
    if level >= 3 { tiers.append(CPUTier(name: "v3", kernels: BrioKernelsV3.TierKernels())) }
    if level >= 4 { tiers.append(CPUTier(name: "v4", kernels: BrioKernelsV4.TierKernels())) }
    return tiers
  }()

  /// The tier that the environment variable `BRIO_CPU` names, or else the fastest that this CPU runs.
  package static let current: CPUTier = supported.first { $0.name == requestedName } ?? supported[supported.count - 1]

  /// Throws if `BRIO_CPU` names a tier that is unknown or that this CPU cannot run.
  package static func validateEnvironment() throws {
    if let requestedName, requestedName != current.name { throw UnusableTier(name: requestedName) }
  }

  private static var requestedName: String? {
    getenv("BRIO_CPU").map { String(cString: $0).lowercased() }.flatMap { $0.isEmpty ? nil : $0 }
  }
}

private struct UnusableTier: Error, CustomStringConvertible {
  let name: String

  var description: String {
    let choices = CPUTier.supported.map(\.name).joined(separator: ", ")
    return "BRIO_CPU is '\(name)', which this CPU cannot run. Unset it, or choose from: \(choices)."
  }
}
