import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `#Preview` is checked by the compiler and adds no code. `brio` turns the one that it shows into the macro below.
struct PreviewMacro: DeclarationMacro {
  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  {
    []
  }
}

/// Makes a view of a preview: its `@Previewable` variables become properties, and the rest the body.
struct ChosenPreviewMacro: DeclarationMacro {
  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    guard let closure = node.trailingClosure ?? node.arguments.last?.expression.as(ClosureExprSyntax.self) else {
      throw MacroExpansionErrorMessage("A preview needs a closure that makes its view.")
    }
    var properties: [String] = []
    var body: [String] = []
    for statement in closure.statements {
      guard var variable = statement.item.as(VariableDeclSyntax.self),
        variable.attributes.contains(where: isPreviewable)
      else {
        body.append(statement.description)
        continue
      }
      variable.attributes = variable.attributes.filter { !isPreviewable($0) }
      properties.append(variable.description)
    }
    let traits: [String] = node.arguments.drop { $0.label?.text != "traits" }.filter { $0.label?.text != "body" }
      .map(\.expression.trimmedDescription)
    let name: TokenSyntax = context.makeUniqueName("Preview")
    return [
      "@MainActor func brioChosenPreview() -> Brio.AnyView { Brio.AnyView(\(name)()) }",
      """
      struct \(name): Brio.View {
        \(raw: properties.joined(separator: "\n"))
        var body: some Brio.View {
          Brio.Preview(traits: [\(raw: traits.joined(separator: ", "))]) {\(raw: body.joined())
          }
        }
      }
      """,
    ]
  }

  private static func isPreviewable(_ attribute: AttributeListSyntax.Element) -> Bool {
    attribute.as(AttributeSyntax.self)?.attributeName.trimmedDescription == "Previewable"
  }
}

/// Only a mark, which `ChosenPreviewMacro` reads.
struct PreviewableMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    []
  }
}
