@_spi(Engine) import BrioViewCore

/// One of the views in a container's content.
public struct Subview: View, Identifiable {
  /// The same for as long as the view keeps its identity.
  public struct ID: Hashable, @unchecked Sendable {
    fileprivate let path: [AnyHashable?]
  }

  /// Tells the view from the others in the same content.
  public nonisolated let id: ID
  /// What the view tells its container.
  public let containerValues: ContainerValues
  private let content: AnyView

  fileprivate init(_ part: ViewPart) {
    var values = part.traits[ContainerValuesKey.self]
    values.viewTag = part.traits[TagKey.self]?.value
    (id, containerValues, content) = (ID(path: part.path), values, part.erased)
  }

  public var body: some View { content }
}

/// The views in a container's content. As a view, it shows them all.
public struct SubviewsCollection: RandomAccessCollection {
  fileprivate let subviews: ArraySlice<Subview>

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }
  public subscript(index: Int) -> Subview { subviews[index] }
  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice { Self(subviews: subviews[bounds]) }
}

/// Some of the views in a container's content.
public typealias SubviewsCollectionSlice = SubviewsCollection

extension SubviewsCollection: View {
  @MainActor fileprivate init(of view: some View) { subviews = ViewPart.all(in: view).map(Subview.init)[...] }

  public var body: some View { ForEach(self) { $0 } }
}

extension Group where Content: View {
  /// Makes a view from the separate views that another stands for.
  @MainActor
  public init(subviews view: some View, @ViewBuilder transform: @escaping (SubviewsCollection) -> Content) {
    self.init { transform(SubviewsCollection(of: view)) }
  }
}

extension ForEach where Data == SubviewsCollection, ID == Subview.ID, Content: View {
  /// Makes a view for each of the separate views that another stands for.
  @MainActor
  public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content) {
    self.init(SubviewsCollection(of: view), content: content)
  }
}
