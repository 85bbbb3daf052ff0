@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// Where a view of a lazy list is in its section. The rows between two sections count as one.
package struct SectionPlace: Equatable {
  package enum Role {
    case header, row, footer
  }

  package let role: Role
  package let startsGroup: Bool
  package let endsGroup: Bool
  package let isFirstRow: Bool
  package let isLastRow: Bool
}

/// An element that a lazy list tells its place, before it measures it.
@MainActor
package protocol SectionedElement: Element {
  var place: SectionPlace? { get set }
}

extension ViewList {
  /// The items of the section that an item is in, and those of them that are neither header nor footer.
  func group(around index: Int) -> (items: Range<Int>, rows: Range<Int>) {
    var loose = keys.indices
    for section in sections where !section.items.isEmpty {
      let (first, end) = (section.items.lowerBound, section.items.upperBound)
      if section.items.contains(index) {
        return (section.items, first + (section.hasHeader ? 1 : 0)..<end - (section.hasFooter ? 1 : 0))
      }
      loose =
        end <= index ? max(end, loose.lowerBound)..<loose.upperBound : loose.lowerBound..<min(first, loose.upperBound)
    }
    return (loose, loose)
  }
}
