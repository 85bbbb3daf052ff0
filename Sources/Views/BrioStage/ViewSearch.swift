@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// A view that has a name or shows a text, as it is at present.
@MainActor
package struct NamedView {
  package fileprivate(set) var identifier: String?
  package fileprivate(set) var label: String?
  package fileprivate(set) var value: String?
  /// Only for a `Text`.
  package fileprivate(set) var text: String?
  fileprivate let element: Element

  /// On the stage, once animations have ended.
  package var frame: CGRect { element.frame(in: .global) }

  /// Nil if nothing of it would be drawn.
  package var appearance: Appearance? { element.appearance }

  package func isInside(_ other: NamedView) -> Bool {
    element.lineage.contains { $0 === other.element }
  }
}

extension LiveStage {
  /// In the order in which they are written. A view that is on its way out is not among them.
  package var namedViews: [NamedView] {
    var views: [NamedView] = []
    var places: [ObjectIdentifier: Int] = [:]
    func record(_ element: Element, _ fill: (inout NamedView) -> Void) {
      guard element.hasBeenPlaced else { return }
      let place = places[ObjectIdentifier(element)] ?? views.count
      places[ObjectIdentifier(element)] = place
      if place == views.count { views.append(NamedView(element: element)) }
      fill(&views[place])
    }
    func string(_ text: Text) -> String { text.string(in: host.environment) }
    func visit(_ node: Node) {
      for element in node.ownElements {
        if let text = element as? TextElement { record(text) { $0.text = text.string } }
        guard let named = element as? NamedElement else { continue }
        record(named.subject) { view in
          switch named.name {
          case .identifier(let identifier): view.identifier = view.identifier ?? identifier
          case .label(let text): view.label = view.label ?? string(text)
          case .value(let text): view.value = view.value ?? string(text)
          }
        }
      }
      node.descendants.forEach(visit)
    }
    visit(host)
    return views
  }

  /// The frame on the stage, once animations have ended, of the first view with an accessibility identifier or label.
  package func frame(of name: String) -> CGRect? {
    namedViews.first { $0.identifier == name || $0.label == name }?.frame
  }

  /// Differs once anything has been changed.
  package var revision: Int { graph.revision }

  /// Applies what has been changed from outside the scene, without starting a frame.
  package func settle() { graph.settle() }
}
