@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

/// What an app has said, through UIKit's `appearance()`, about all of its bars and controls. Views read it as they are
/// made, so it is set before they are, as on iOS.
@MainActor
package final class ControlAppearance {
  package struct Background {
    package let style: AnyShapeStyle
    package let hasLine: Bool

    package init(style: AnyShapeStyle, hasLine: Bool) { (self.style, self.hasLine) = (style, hasLine) }
  }

  package struct Bar {
    package var isHidden: Bool = false
    /// While content is under the bar.
    package var overContent: Background?
    /// While none is.
    package var atEdge: Background?
    package var itemColor: Color?
    package var title: (font: Font?, color: Color?) = (nil, nil)
    package var largeTitle: (font: Font?, color: Color?) = (nil, nil)

    package init() {}
  }

  package var tabBar = Bar()
  package var navigationBar = Bar()
  package var pageDot: Color?
  package var currentPageDot: Color?
  package var scrollViewsBounce: Bool = true

  /// That of the stage whose code is running.
  package static var current: ControlAppearance {
    StageServices.current?.graph?.controlAppearance ?? ControlAppearance()
  }
}

extension ViewGraph {
  package var controlAppearance: ControlAppearance { part(ControlAppearance()) }
}
