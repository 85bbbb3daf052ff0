/// The root of a tree of views that an element, or a stage, shows.
package final class HostNode: Node {
  var elementsDidChange: () -> Void = {}
  /// Only a lazy list has it.
  var listDidChange: (() -> Void)?
  private var content: (any View)?

  package func show(_ view: any View, in environment: EnvironmentValues) {
    content = view
    // A container makes its environment anew each time, which would have all the views inside it updated.
    refresh(in: environment.reusing(self.environment))
  }

  package override func update() {
    if let content = content.take() { setChild(content) }
  }

  package var contentElements: [Element] { children.first?.elements ?? [] }

  package override func childElementsDidChange() { elementsDidChange() }

  package override var listingForChildren: Listing { listDidChange == nil ? .eager : .deferred }
  package override func itemsDidChange() { listDidChange?() }
}
