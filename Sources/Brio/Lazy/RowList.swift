/// The items of a lazy layout's content, listed without making any of their views.
@MainActor
struct RowList {
  struct Key: Hashable {
    /// Which statement, branch and enclosing item of the builder it comes from.
    fileprivate let place: [AnyHashable]
    /// From `ForEach` or `id`.
    let identifier: AnyHashable?
    /// Tells apart items that share an identifier.
    fileprivate var occurrence: Int = 0
  }

  struct SectionRange {
    let items: Range<Int>
    let hasHeader: Bool
    let hasFooter: Bool
  }

  private typealias Wrap = (any View) -> any View

  private(set) var keys: [Key] = []
  private(set) var positions: [Key: Int] = [:]
  private(set) var sections: [SectionRange] = []
  /// Each runs to the start of the next.
  private var runs: [(start: Int, make: (Int) -> any View)] = []

  /// - Returns: Whether the keys have changed.
  mutating func list(_ content: any View) -> Bool {
    let old: [Key] = keys
    (keys, runs, sections) = ([], [], [])
    add(content, at: []) { $0 }
    guard !keys.elementsEqual(old, by: { $0.identifier == $1.identifier && $0.place == $1.place }) else {
      keys = old
      return false
    }
    positions = Dictionary(minimumCapacity: keys.count)
    var repeats: [Key: Int] = [:]
    for (index, key) in keys.enumerated() {
      if positions[key] != nil {
        repeats[key, default: 0] += 1
        keys[index].occurrence = repeats[key] ?? 0
      }
      positions[keys[index]] = index
    }
    return true
  }

  func view(at index: Int) -> any View {
    runs.last { $0.start <= index }.map { $0.make(index - $0.start) } ?? EmptyView()
  }

  /// Failing an item of that identifier, this makes the items' view values, to look for an `id` on one.
  func key(identifiedBy identifier: AnyHashable) -> Key? {
    keys.first { $0.identifier == identifier }
      ?? keys.indices.first { index in
        var inner: RowList = RowList()
        inner.add(view(at: index), at: []) { $0 }
        return inner.keys.contains { $0.identifier == identifier }
      }.map { keys[$0] }
  }

  /// - Parameter wrap: Applies the modifiers around the view, which go on each of its items.
  private mutating func add(_ view: any View, at place: [AnyHashable], wrap: @escaping Wrap) {
    switch view {
    case is EmptyView:
      break
    case let rows as any RowSource where Self.holdsSections(rows):
      for (index, identifier) in rows.rowIdentifiers.enumerated() {
        add(rows.row(at: index), at: place + [identifier], wrap: wrap)
      }
    case let rows as any RowSource:
      runs.append((keys.count, { wrap(rows.row(at: $0)) }))
      keys += rows.rowIdentifiers.map { Key(place: place, identifier: $0) }
    case let section as any SectionParts:
      let (start, parts): (Int, [any View]) = (keys.count, section.parts)
      for (index, part) in parts.enumerated() where !(part is EmptyView) {
        if index == 1 {
          add(part, at: place + [Statement(index: 1)], wrap: wrap)
        } else {
          addItem(
            wrap(part),
            Key(
              place: place + [Statement(index: index)],
              identifier: index == 0 ? place.last { !($0.base is Statement) } : nil))
        }
      }
      sections.append(
        SectionRange(
          items: start..<keys.count, hasHeader: !(parts[0] is EmptyView), hasFooter: !(parts[2] is EmptyView)))
    case let tuple as any ViewTuple:
      for (index, part) in tuple.views.enumerated() { add(part, at: place + [Statement(index: index)], wrap: wrap) }
    case let modified as any ItemwiseModifiedView:
      add(modified.content, at: place) { wrap(modified.around($0)) }
    case let named as ExplicitlyIdentifiedView where Self.hasSection(named.content):
      add(named.content, at: place + [named.identity], wrap: wrap)
    case let branch as any IdentifiedView where !(view is ExplicitlyIdentifiedView):
      add(branch.content, at: place + [Statement(index: branch.identity as? Bool == true ? 0 : 1)], wrap: wrap)
    default:
      addItem(wrap(view), Key(place: place, identifier: (view as? ExplicitlyIdentifiedView)?.identity))
    }
  }

  /// Its type tells of a section in any branch, and its first view of one under modifiers.
  private static func holdsSections(_ rows: any RowSource) -> Bool {
    String(reflecting: rows.rowType).contains("Brio.Section<") || (!rows.isEmpty && hasSection(rows.row(at: 0)))
  }

  private static func hasSection(_ view: any View) -> Bool {
    switch view {
    case is any SectionParts: true
    case let modified as any ItemwiseModifiedView: hasSection(modified.content)
    case let branch as any IdentifiedView: hasSection(branch.content)
    default: false
    }
  }

  private mutating func addItem(_ view: any View, _ key: Key) {
    runs.append((keys.count, { _ in view }))
    keys.append(key)
  }
}

/// Unlike a plain number, it is never taken for a scene's own identifier.
private struct Statement: Hashable {
  let index: Int
}

/// A modifier that does to a group of views just what it does to each of them.
@MainActor
protocol ItemwiseModifiedView {
  var content: any View { get }
  func around(_ content: any View) -> any View
}

@MainActor
private protocol ViewTuple {
  var views: [any View] { get }
}

extension TupleView: ViewTuple {}

@MainActor
private protocol RowSource {
  var rowType: Any.Type { get }
  var isEmpty: Bool { get }
  var rowIdentifiers: [AnyHashable] { get }
  func row(at index: Int) -> any View
}

extension ForEach: RowSource where Content: View {
  fileprivate var rowType: Any.Type { Content.self }
  fileprivate var isEmpty: Bool { data.isEmpty }
  fileprivate var rowIdentifiers: [AnyHashable] { data.map(identify) }
  fileprivate func row(at index: Int) -> any View { content(data[data.index(data.startIndex, offsetBy: index)]) }
}
