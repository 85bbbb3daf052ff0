/// The rows of a lazy stack's content, listed without making any of their views.
@MainActor
struct RowList {
  struct Key: Hashable {
    /// Which statement and branch of the builder it comes from.
    fileprivate let place: [Int]
    /// From `ForEach` or `id`.
    let identifier: AnyHashable?
    /// Tells apart rows that share an identifier.
    fileprivate var occurrence: Int = 0
  }

  private(set) var keys: [Key] = []
  private(set) var positions: [Key: Int] = [:]
  /// Each runs to the start of the next.
  private var runs: [(start: Int, make: (Int) -> any View)] = []

  /// - Returns: Whether the keys have changed.
  mutating func list(_ content: any View) -> Bool {
    let old: [Key] = keys
    (keys, runs) = ([], [])
    add(content, at: [])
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

  private mutating func add(_ view: any View, at place: [Int]) {
    switch view {
    case is EmptyView:
      break
    case let rows as any RowSource:
      runs.append((keys.count, rows.row))
      keys += rows.rowIdentifiers.map { Key(place: place, identifier: $0) }
    case let tuple as any ViewTuple:
      for (index, part) in tuple.views.enumerated() { add(part, at: place + [index]) }
    case let branch as any IdentifiedView where !(view is ExplicitlyIdentifiedView):
      add(branch.content, at: place + [branch.identity as? Bool == true ? 0 : 1])
    default:
      runs.append((keys.count, { _ in view }))
      keys.append(Key(place: place, identifier: (view as? ExplicitlyIdentifiedView)?.identity))
    }
  }
}

@MainActor
private protocol ViewTuple {
  var views: [any View] { get }
}

extension TupleView: ViewTuple {}

@MainActor
private protocol RowSource {
  var rowIdentifiers: [AnyHashable] { get }
  func row(at index: Int) -> any View
}

extension ForEach: RowSource where Content: View {
  fileprivate var rowIdentifiers: [AnyHashable] { data.map(identify) }
  fileprivate func row(at index: Int) -> any View { content(data[data.index(data.startIndex, offsetBy: index)]) }
}
