import SwiftSyntax
import SwiftSyntaxMacros

/// `#Preview` is checked by the compiler and adds no code. `brio` itself makes views of those that it shows.
struct PreviewMacro: DeclarationMacro {
  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  {
    []
  }
}

/// An attribute that is only a mark, for `brio` or another macro to read.
struct MarkMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    []
  }
}
