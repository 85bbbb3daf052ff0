import Foundation

extension PredicateExpressions {
  /// Whether one string has another in it, whatever their case and accents. Linux's Foundation lacks this.
  public struct StandardContains<Root: PredicateExpression, Other: PredicateExpression>: PredicateExpression
  where Root.Output: StringProtocol, Other.Output: StringProtocol {
    fileprivate let root: Root
    fileprivate let other: Other

    public func evaluate(_ bindings: PredicateBindings) throws -> Bool {
      try root.evaluate(bindings).range(
        of: other.evaluate(bindings), options: [.caseInsensitive, .diacriticInsensitive]) != nil
    }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// What `#Predicate` makes of `localizedStandardContains`.
  public static func build_localizedStandardContains<Root, Other>(_ root: Root, _ other: Other) -> StandardContains<
    Root, Other
  > {
    StandardContains(root: root, other: other)
  }
}

extension PredicateExpressions.StandardContains: Sendable where Root: Sendable, Other: Sendable {}
extension PredicateExpressions.StandardContains: Codable where Root: Codable, Other: Codable {}
extension PredicateExpressions.StandardContains: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}
