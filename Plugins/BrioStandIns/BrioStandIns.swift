import Foundation
import PackagePlugin

/// Compiles SwiftUI's stand-ins into a target, where they hide Foundation's and the standard library's declarations
/// whatever each file imports. They are made internal, so that they stay out of the target's own API.
@main
struct BrioStandIns: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let source = URL(filePath: #filePath + "/../../../Sources/Apple/SwiftUI/StandIns.swift").standardized
    let copy: URL = context.pluginWorkDirectoryURL.appending(path: "BrioStandIns.swift")
    return [
      .buildCommand(
        displayName: "Adding Brio's stand-ins to \(target.name)", executable: URL(filePath: "/bin/sh"),
        arguments: ["-c", #"sed 's/public //' "$0" > "$1""#, source.path, copy.path], inputFiles: [source],
        outputFiles: [copy])
    ]
  }
}
