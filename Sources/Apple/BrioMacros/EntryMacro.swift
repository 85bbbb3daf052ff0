import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Gives a property of `EnvironmentValues` or `ContainerValues` a key, and accessors that use it.
struct EntryMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let key = keyName(for: try binding(of: declaration))
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let binding = try binding(of: declaration)
    let value = binding.initializer?.value.trimmedDescription ?? "nil"
    // Only a stored property can leave its type to be inferred.
    let defaultValue =
      binding.typeAnnotation.map { "static var defaultValue\($0.trimmedDescription) { \(value) }" }
      ?? "nonisolated(unsafe) static let defaultValue = \(value)"
    let owner = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
    let kind = owner?.hasSuffix("ContainerValues") == true ? "ContainerValueKey" : "EnvironmentKey"
    return ["private struct \(raw: keyName(for: binding)): Brio.\(raw: kind) { \(raw: defaultValue) }"]
  }

  private static func binding(of declaration: some DeclSyntaxProtocol) throws -> PatternBindingSyntax {
    guard let bindings = declaration.as(VariableDeclSyntax.self)?.bindings, bindings.count == 1,
      let first = bindings.first
    else { throw MacroExpansionErrorMessage("@Entry goes before one variable in an extension of EnvironmentValues.") }
    return first
  }

  private static func keyName(for binding: PatternBindingSyntax) -> String {
    "__Key_" + binding.pattern.trimmedDescription.filter { $0 != "`" }
  }
}
