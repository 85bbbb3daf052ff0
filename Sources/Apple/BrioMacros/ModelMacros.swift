import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Gives a class a record and a list of its stored properties, and has each of those report its reads and changes.
struct ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let type = declaration.as(ClassDeclSyntax.self)?.name.trimmedDescription else {
      throw MacroExpansionErrorMessage("@Model goes before a class.")
    }
    let variables = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }
    let properties = variables.filter(\.isStoredInModel).flatMap { variable in
      let arguments = variable.arguments(of: "Attribute") + variable.arguments(of: "Relationship")
      let unique = arguments.contains { $0.expression.trimmedDescription == ".unique" } ? ", isUnique: true" : ""
      let rules = ["deleteRule", "inverse"].compactMap { (label: String) in
        arguments.first { $0.label?.text == label }.map { ", \(label): \($0.expression.trimmedDescription)" }
      }
      return variable.bindings.map { ".init(\\\(type).\($0.pattern.trimmedDescription)\(unique)\(rules.joined()))" }
    }
    return [
      "public let modelRecord = SwiftData.ModelRecord()",
      "public static var modelProperties: [SwiftData.ModelProperty] { [\(raw: properties.joined(separator: ", "))] }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
  ) -> [AttributeSyntax] {
    guard let variable = member.as(VariableDeclSyntax.self), variable.isStoredInModel,
      variable.bindingSpecifier.text == "var", variable.bindings.count == 1
    else { return [] }
    return ["@ModelStored"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): SwiftData.PersistentModel {}")]
  }
}

/// Moves a property's value into a private one, behind accessors that tell the model's record.
struct ModelStoredMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [AccessorDeclSyntax] {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first else { return [] }
    let (name, storage) = (binding.pattern.trimmed, storageName(of: binding))
    return [
      "@storageRestrictions(initializes: \(storage)) init(initialValue) { \(storage) = initialValue }",
      "get { modelRecord.read(\\.\(name), of: self); return \(storage) }",
      "set { modelRecord.change(\\.\(name), of: self, from: \(storage), to: newValue) { \(storage) = newValue } }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    guard let binding = declaration.as(VariableDeclSyntax.self)?.bindings.first else { return [] }
    let type = binding.typeAnnotation?.trimmedDescription
    // Storage of an optional type would start as nil by itself, and so never be given the property's default.
    let needsValue = type.map { $0.hasSuffix("?") || $0.hasSuffix("!") } ?? true
    let value = needsValue ? binding.initializer?.trimmedDescription : nil
    return ["private var \(storageName(of: binding))\(raw: type ?? "") \(raw: value ?? "")"]
  }

  private static func storageName(of binding: PatternBindingSyntax) -> TokenSyntax {
    .identifier("_" + binding.pattern.trimmedDescription.filter { $0 != "`" })
  }
}

extension VariableDeclSyntax {
  fileprivate var isStoredInModel: Bool {
    let hasGetter = bindings.contains { binding in
      guard case .accessors(let list) = binding.accessorBlock?.accessors else { return binding.accessorBlock != nil }
      return list.contains { $0.accessorSpecifier.text == "get" }
    }
    return !hasGetter && attribute(named: "Transient") == nil
      && !modifiers.contains { ["static", "class", "lazy"].contains($0.name.text) }
  }

  fileprivate func arguments(of name: String) -> [LabeledExprSyntax] {
    attribute(named: name)?.arguments?.as(LabeledExprListSyntax.self).map(Array.init) ?? []
  }

  private func attribute(named name: String) -> AttributeSyntax? {
    attributes.compactMap { $0.as(AttributeSyntax.self) }.first { $0.attributeName.trimmedDescription == name }
  }
}
