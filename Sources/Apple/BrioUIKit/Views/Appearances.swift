import BrioViewContainers
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import Foundation

extension UIView {
  private final class Proxy<Kind: UIView> {
    let view: Kind

    init(_ view: Kind) { self.view = view }
  }

  /// The stage's one view that stands for all of a class.
  static func proxy<Kind: UIView>(_ make: @autoclosure () -> Kind) -> Kind {
    let view = CurrentStage.graph?.part(Proxy(make())).view ?? make()
    view.isProxy = true
    return view
  }
}

/// The look of a bar. Set it up before it is given to one.
@MainActor @preconcurrency
public class UIBarAppearance: NSObject {
  public var backgroundColor: UIColor?
  public var backgroundEffect: UIBlurEffect? = .init(style: .systemChromeMaterial)
  public var shadowColor: UIColor? = .separator
  public var shadowImage: UIImage?

  public override init() {}

  public func configureWithDefaultBackground() {
    (backgroundColor, backgroundEffect, shadowColor) = (nil, UIBlurEffect(style: .systemChromeMaterial), .separator)
  }

  public func configureWithOpaqueBackground() {
    (backgroundColor, backgroundEffect, shadowColor) = (.systemBackground, nil, .separator)
  }
  public func configureWithTransparentBackground() {
    (backgroundColor, backgroundEffect, shadowColor) = (nil, nil, nil)
  }

  fileprivate var look: ControlAppearance.Background {
    let style = backgroundColor.map { AnyShapeStyle($0.color) } ?? backgroundEffect.map { AnyShapeStyle($0.material) }
    let hasLine = shadowImage == nil && shadowColor != nil && shadowColor != .clear
    return ControlAppearance.Background(style: style ?? AnyShapeStyle(Color.clear), hasLine: hasLine)
  }
}

public final class UITabBarAppearance: UIBarAppearance {}

public final class UINavigationBarAppearance: UIBarAppearance {
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
}

/// Only its `appearance()` is provided, which restyles a `TabView`'s bar.
public final class UITabBar: UIView {
  public var barTintColor: UIColor? { didSet { changed() } }
  public var unselectedItemTintColor: UIColor? { didSet { changed() } }
  public var isTranslucent: Bool = true { didSet { changed() } }
  public var standardAppearance: UITabBarAppearance = .init() { didSet { changed() } }
  public var scrollEdgeAppearance: UITabBarAppearance? { didSet { changed() } }

  public override class func appearance() -> UITabBar { proxy(UITabBar()) }

  override func publishAppearance() {
    var bar = ControlAppearance.Bar(
      standard: standardAppearance, atEdge: scrollEdgeAppearance, color: backgroundColor,
      tint: barTintColor ?? (isTranslucent ? nil : .systemBackground))
    (bar.isHidden, bar.itemColor) = (isHidden, unselectedItemTintColor?.color)
    CurrentStage.graph?.controlAppearance.tabBar = bar
  }
}

/// Only its `appearance()` is provided, which restyles the bars of navigation stacks.
public final class UINavigationBar: UIView {
  public var barTintColor: UIColor? { didSet { changed() } }
  public var isTranslucent: Bool = true { didSet { changed() } }
  public var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { changed() } }
  public var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { changed() } }
  public var standardAppearance: UINavigationBarAppearance = .init() { didSet { changed() } }
  public var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { changed() } }
  /// It has no effect, since a bar keeps its height on its side.
  public var compactAppearance: UINavigationBarAppearance?

  public override class func appearance() -> UINavigationBar { proxy(UINavigationBar()) }

  override func publishAppearance() {
    var bar = ControlAppearance.Bar(
      standard: standardAppearance, atEdge: scrollEdgeAppearance, color: backgroundColor,
      tint: barTintColor ?? (isTranslucent ? nil : .systemBackground))
    let title = titleTextAttributes ?? standardAppearance.titleTextAttributes
    let large = largeTitleTextAttributes ?? (scrollEdgeAppearance ?? standardAppearance).largeTitleTextAttributes
    (bar.title, bar.largeTitle, bar.isHidden) = ((title.font, title.color), (large.font, large.color), isHidden)
    bar.itemColor = tintColor == .tintColor ? nil : tintColor?.color
    CurrentStage.graph?.controlAppearance.navigationBar = bar
  }
}

extension ControlAppearance.Bar {
  @MainActor
  fileprivate init(standard: UIBarAppearance, atEdge: UIBarAppearance?, color: UIColor?, tint: UIColor?) {
    func plain(_ color: UIColor, hasLine: Bool) -> ControlAppearance.Background {
      .init(style: AnyShapeStyle(color.color), hasLine: hasLine)
    }
    self.init()
    overContent = (tint ?? color).map { plain($0, hasLine: true) } ?? standard.look
    self.atEdge = atEdge?.look ?? color.map { plain($0, hasLine: false) }
  }
}

/// Only its `appearance()` is provided, which has no effect: from iOS 16, a `List` is not a table.
public final class UITableView: UIScrollView {
  public var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
  public var separatorColor: UIColor?
  public var tableFooterView: UIView?

  public override class func appearance() -> UITableView { proxy(UITableView()) }
  override func publishAppearance() {}
}

/// Only its `appearance()` is provided, which has no effect, like that of `UITableView`.
public final class UITableViewCell: UIView {
  public enum SeparatorStyle: Sendable {
    case none, singleLine
  }

  public override class func appearance() -> UITableViewCell { proxy(UITableViewCell()) }
  override func publishAppearance() {}
}

/// Only its `appearance()` is provided, and that warns.
public final class UISegmentedControl: UIControl {
  public var selectedSegmentTintColor: UIColor? { didSet { changed() } }

  public override class func appearance() -> UISegmentedControl { proxy(UISegmentedControl()) }
  public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) { changed() }
}
