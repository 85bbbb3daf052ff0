import Foundation

extension View {
  /// Puts the view in a frame of a fixed width, height or both.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    sized(by: .frame(FrameLength(fixed: width), FrameLength(fixed: height), alignment))
  }

  /// Puts the view in a frame that follows what is offered, within bounds.
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    let width = FrameLength(minimum: minWidth, ideal: idealWidth, maximum: maxWidth)
    return sized(by: .frame(width, FrameLength(minimum: minHeight, ideal: idealHeight, maximum: maxHeight), alignment))
  }

  /// Leaves the view's size as it is.
  public func frame() -> some View { self }

  /// Adds space around the view.
  public func padding(_ insets: EdgeInsets) -> some View { sized(by: .padding(insets)) }
  /// Adds space at some sides; by default, 16 points.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    padding(EdgeInsets(edges, length ?? 16))
  }
  /// Adds the same space at all sides.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  /// Gives the view its ideal size, whatever is offered.
  public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }
  /// Gives the view its ideal width, height or both.
  public func fixedSize(horizontal: Bool, vertical: Bool) -> some View { sized(by: .ideal(horizontal, vertical)) }

  /// Offers the view a size of some ratio of width to height; by default, that of its ideal size.
  public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
    sized(by: .aspect(aspectRatio, contentMode))
  }

  /// Offers the view a size of the same shape as another.
  public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
    self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
  }

  /// Makes the view as large as fits, keeping its shape.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
  /// Makes the view large enough to fill, keeping its shape.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Takes all the space offered, and centres the view on a point in it.
  public func position(_ position: CGPoint) -> some View { sized(by: .position(position)) }
  /// Takes all the space offered, and centres the view on a point in it.
  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }

  private func sized(by rule: SizingElement.Rule) -> some View { wrapped(in: SizingElement.self, rule) }
}

/// Whether content fits inside a space or fills it.
public enum ContentMode: CaseIterable, Hashable, Sendable {
  /// All of it shows, and some of the space may stay empty.
  case fit
  /// It covers the space, and some of it may lie outside.
  case fill
}

/// One dimension of a frame.
private struct FrameLength: Equatable {
  private let minimum: CGFloat?
  private let ideal: CGFloat?
  private let maximum: CGFloat?

  init(fixed: CGFloat?) {
    let length = fixed?.isFinite == true ? fixed : nil
    self.init(minimum: length, ideal: length, maximum: length)
  }

  init(minimum: CGFloat?, ideal: CGFloat?, maximum: CGFloat?) {
    func usable(_ value: CGFloat?) -> CGFloat? { value.flatMap { $0.isNaN ? nil : max($0, 0) } }
    self.minimum = usable(minimum)
    self.ideal = usable(ideal)
    self.maximum = usable(maximum).map { max($0, usable(minimum) ?? 0) }
  }

  var isFixed: Bool { ideal != nil && minimum != nil && minimum == maximum }

  func offer(_ proposed: CGFloat?) -> CGFloat? { (proposed ?? ideal).map(clamped) }

  func length(proposed: CGFloat?, content: @autoclosure () -> CGFloat) -> CGFloat {
    guard let offer = offer(proposed) else { return clamped(content()) }
    switch (minimum, maximum) {
    case (.some, .some): return offer
    case (nil, .some): return clamped(max(offer, content()))
    case (.some, nil): return clamped(min(offer, content()))
    case (nil, nil): return proposed == nil ? offer : content()
    }
  }

  private func clamped(_ value: CGFloat) -> CGFloat { min(max(value, minimum ?? 0), maximum ?? .infinity) }
}

/// The modifiers that change what one view is offered, or where it goes.
private final class SizingElement: WrapperElement, ConfigurableElement {
  enum Rule: Equatable {
    case frame(FrameLength, FrameLength, Alignment)
    case padding(EdgeInsets)
    case ideal(Bool, Bool)
    case aspect(CGFloat?, ContentMode)
    case position(CGPoint)
  }

  private(set) var rule: Rule = .ideal(false, false)

  func configure(_ rule: Rule, in _: EnvironmentValues) {
    guard rule != self.rule else { return }
    if case (.position, .position) = (rule, self.rule) { childNeedsLayout() } else { setNeedsLayout() }
    self.rule = rule
  }

  override func hasOwnSize(for proposal: ProposedViewSize) -> Bool {
    switch rule {
    case .frame(let width, let height, _): width.isFixed && height.isFixed
    case .position: proposal.width != nil && proposal.height != nil
    case .padding, .ideal, .aspect: false
    }
  }

  override func contentProposal(for proposal: ProposedViewSize) -> ProposedViewSize {
    switch rule {
    case .frame(let width, let height, _):
      return ProposedViewSize(width: width.offer(proposal.width), height: height.offer(proposal.height))
    case .padding(let insets):
      return ProposedViewSize(
        width: proposal.width.map { max($0 - insets.leading - insets.trailing, 0) },
        height: proposal.height.map { max($0 - insets.top - insets.bottom, 0) })
    case .ideal(let horizontal, let vertical):
      return ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
    case .aspect(let given, let mode):
      let ratio = given ?? content.size(for: .unspecified).width / content.size(for: .unspecified).height
      let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
      guard ratio > 0, ratio.isFinite, let width = mode == .fit ? widths.min() : widths.max() else { return proposal }
      return ProposedViewSize(width: width, height: width / ratio)
    case .position:
      return proposal
    }
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    switch rule {
    case .frame(let width, let height, _):
      return CGSize(
        width: width.length(proposed: proposal.width, content: super.measure(proposal).width),
        height: height.length(proposed: proposal.height, content: super.measure(proposal).height))
    case .padding(let insets):
      let size = super.measure(proposal)
      return CGSize(
        width: size.width + insets.leading + insets.trailing, height: size.height + insets.top + insets.bottom)
    case .position:
      return CGSize(
        width: proposal.width ?? super.measure(proposal).width,
        height: proposal.height ?? super.measure(proposal).height)
    case .ideal, .aspect:
      return super.measure(proposal)
    }
  }

  override func contentOrigin(in size: CGSize, contentProposal: ProposedViewSize) -> CGPoint {
    switch rule {
    case .frame(_, _, let alignment):
      let own = ViewDimensions(size: size)[alignment]
      let inner = content.dimensions(for: contentProposal)[alignment]
      return CGPoint(x: own.x - inner.x, y: own.y - inner.y)
    case .padding(let insets):
      return CGPoint(x: insets.leading, y: insets.top)
    case .position(let point):
      return UnitPoint.center.origin(of: content.size(for: contentProposal), pinnedAt: point)
    case .ideal, .aspect:
      return .zero
    }
  }

  /// A spacer in a frame or with padding is an ordinary view.
  override var traits: Traits {
    var traits = content.traits
    if traits.layoutPriority == -.infinity { traits.layoutPriority = 0 }
    guard traits.spacing == .text else { return traits }
    // Text that has been given room above and below is spaced like any other view.
    switch rule {
    case .padding(let insets) where insets.top != 0 || insets.bottom != 0: traits.spacing = .standard
    case .frame(_, let height, _) where height != FrameLength(fixed: nil): traits.spacing = .standard
    default: break
    }
    return traits
  }
}

extension Element {
  /// Whether it comes from `position`, whose frame is all the space that it is offered.
  package final var positionsContent: Bool {
    if case .position = (self as? SizingElement)?.rule { true } else { false }
  }
}
