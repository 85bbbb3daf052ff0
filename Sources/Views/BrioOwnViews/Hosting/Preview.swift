import BrioViewContainers
@_spi(Engine) import BrioViewCore

/// What a `#Preview` shows.
public struct Preview: View {
  public let body: AnyView

  /// Applies the traits to the view in order.
  public init(traits: [PreviewTrait] = [], @ViewBuilder body: () -> any View) {
    let content = body()
    self.body = traits.reduce(AnyView(content)) { AnyView($0.previewLayout($1.layout).previewDevice($1.device)) }
  }
}
