/// Lists nodes, with `if`, `switch` and `for`.
@resultBuilder
public enum Node3DBuilder {
  /// One node.
  public static func buildExpression(_ node: Node3D) -> [Node3D] { [node] }
  /// The nodes of all the statements, in order.
  public static func buildBlock(_ parts: [Node3D]...) -> [Node3D] { buildArray(parts) }
  /// The nodes of all the turns of a `for` loop.
  public static func buildArray(_ parts: [[Node3D]]) -> [Node3D] { Array(parts.joined()) }
  /// The nodes of an `if` with no `else`, or none.
  public static func buildOptional(_ part: [Node3D]?) -> [Node3D] { part ?? [] }
  /// The nodes of the first of two branches.
  public static func buildEither(first: [Node3D]) -> [Node3D] { first }
  /// The nodes of the second of two branches.
  public static func buildEither(second: [Node3D]) -> [Node3D] { second }
}
