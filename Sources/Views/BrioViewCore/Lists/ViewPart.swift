/// A modifier that means the same on a group of views as on each of them.
@MainActor
protocol DistributiveView: WrappingView {
  func applied(to content: any View) -> any View
  func adjust(_ traits: inout Traits)
}

extension DistributiveView {
  func adjust(_ traits: inout Traits) {}
}

private protocol OffsetTagging {
  var tagsByOffset: Bool { get }
}

extension ForEach: OffsetTagging {}

/// One of the views that a builder's content stands for. It is found from the values alone, with no nodes, so that it
/// can be shown anywhere, under other modifiers, or twice.
@MainActor
package struct ViewPart {
  package fileprivate(set) var view: any View
  /// The same for as long as the view keeps its identity.
  package fileprivate(set) var path: [AnyHashable?] = []
  /// What the innermost `ForEach` row around it stands for: its identifier, or its offset in a plain range.
  package fileprivate(set) var rowIdentifier: AnyHashable?
  package fileprivate(set) var traits = Traits()

  package var erased: AnyView { AnyView(view) }

  /// A custom view is taken apart only if its body is a group of views, and it has no state or environment to read.
  package static func all(in view: any View) -> [ViewPart] {
    switch view {
    case is EmptyView:
      return []
    case let sequence as any ViewSequence:
      return sequence.views.enumerated().flatMap { index, view in all(in: view).map { $0.inside(index) } }
    case let rows as any RowSource:
      return rows.rowIdentifiers.enumerated().flatMap { index, identifier in
        all(in: rows.row(at: index)).map { part in
          var row = part.inside(identifier)
          row.rowIdentifier =
            part.rowIdentifier ?? ((rows as? any OffsetTagging)?.tagsByOffset == true ? index : identifier)
          return row
        }
      }
    case let identified as any IdentifiedView:
      let parts = all(in: identified.content).map { $0.inside(AnyHashable(identified.identity)) }
      return view is ExplicitlyIdentifiedView && parts.count == 1 ? [parts[0].showing(view)] : parts
    case let modifier as any DistributiveView:
      return all(in: modifier.content).map { part in
        var modified = part.showing(modifier.applied(to: part.view))
        modifier.adjust(&modified.traits)
        return modified
      }
    case let wrapper as any WrappingView:
      let parts = all(in: wrapper.content)
      return [parts.count == 1 ? parts[0].showing(view) : ViewPart(view: view)]
    default:
      return groupedBody(of: view).map(all) ?? [ViewPart(view: view)]
    }
  }

  private static func groupedBody<Custom: View>(of view: Custom) -> (any View)? {
    let body: Any.Type = Custom.Body.self
    let isGroup = body is any ViewSequence.Type || body is any RowSource.Type || body is any IdentifiedView.Type
    return isGroup && TypeLayout.of(Custom.self).propertyCount == 0 ? view.body : nil
  }

  private func inside(_ step: AnyHashable?) -> ViewPart {
    var part = self
    part.path.append(step)
    return part
  }

  private func showing(_ view: any View) -> ViewPart {
    var part = self
    part.view = view
    return part
  }
}

extension View {
  package func changingLayoutValue<Key: LayoutValueKey>(
    _ key: Key.Type, _ change: @escaping @MainActor (inout Key.Value) -> Void
  ) -> some View {
    changingTraits { traits in
      var value = traits[key]
      change(&value)
      traits.layoutValues[ObjectIdentifier(key)] = value
    }
  }
}
