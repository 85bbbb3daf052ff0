import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Gives a type `animatableData` that holds its stored variables. Their types need not be written, so the data is a
/// list and not nested pairs.
struct AnimatableMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    let names = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.filter(isAnimated)
      .flatMap(\.bindings).filter(isStored).map(\.pattern.trimmedDescription)
    let access = declaration.modifiers.map(\.name.text).first { $0 == "public" || $0 == "package" } ?? ""
    return [
      """
      \(raw: access) nonisolated var animatableData: AnimatableProperties {
        get {
          \(raw: names.isEmpty ? "let" : "var") data = AnimatableProperties.zero
          \(raw: names.map { "data.append(self.\($0))" }.joined(separator: "\n"))
          return data
        }
        set {
          \(raw: names.enumerated().map { "newValue.assign(\($0), to: &self.\($1))" }.joined(separator: "\n"))
        }
      }
      """
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    guard !protocols.isEmpty else { return [] }
    return [try ExtensionDeclSyntax("extension \(type.trimmed): Brio.Animatable {}")]
  }

  /// Any attribute leaves a variable out: `@AnimatableIgnored`, or a wrapper such as `@State`.
  private static func isAnimated(_ variable: VariableDeclSyntax) -> Bool {
    variable.bindingSpecifier.text == "var" && variable.attributes.isEmpty
      && !variable.modifiers.contains { $0.name.text == "static" }
  }

  private static func isStored(_ binding: PatternBindingSyntax) -> Bool {
    guard let block = binding.accessorBlock else { return true }
    guard case .accessors(let accessors) = block.accessors else { return false }
    return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
  }
}

/// Only a mark, which `AnimatableMacro` reads.
struct AnimatableIgnoredMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    []
  }
}
