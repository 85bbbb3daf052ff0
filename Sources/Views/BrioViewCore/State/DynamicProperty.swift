/// A stored property of a view that is connected to the stage before the view's body is evaluated.
public protocol DynamicProperty {
  /// Called before the body is evaluated, once any dynamic properties inside this one are up to date.
  mutating func update()
}

extension DynamicProperty {
  /// Does nothing, for a property that only holds others.
  public mutating func update() {}
}

/// A dynamic property that the engine implements.
package protocol NodeProperty: DynamicProperty {
  /// Connects to what the node keeps for this property in `storage`, which starts as nil.
  ///
  /// - Returns: Whether the body must be evaluated again, because the property has something new to show.
  @MainActor mutating func install(storage: inout AnyObject?, node: Node) -> Bool
}

/// A property that its view's creator does not supply, and which is left out when two values of a view are compared.
package protocol SelfContainedProperty: NodeProperty {}
