import FoundationEssentials

/// Finds other programs.
package enum ProgramSearch {
  /// Where the PATH leads for a program's name.
  package static func path(of program: String) -> String? {
    ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":").map { $0 + "/" + program }
      .first(where: FileManager.default.isExecutableFile)
  }
}
