@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The program that the compiler asks to expand Brio's macros. It is built on the syntax libraries that come with the
/// toolchain, so that no package has to be fetched and compiled for it.
@main
struct Plugin: PluginProvider {
  private let macros: [any Macro.Type] = [
    PreviewMacro.self, MarkMacro.self, ModelMacro.self, ModelStoredMacro.self, EntryMacro.self,
    AnimatableMacro.self,
    AnimatableIgnoredMacro.self,
  ]

  static func main() throws {
    try CompilerPluginMessageListener(connection: StandardIOMessageConnection(), provider: Plugin()).main()
  }

  func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
    guard let macro = macros.first(where: { "\($0)" == typeName }) else {
      throw MacroExpansionErrorMessage("Brio has no macro called \(typeName).")
    }
    return macro
  }
}
