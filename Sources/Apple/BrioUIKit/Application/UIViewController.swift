@_spi(Engine) import BrioViewCore
import Foundation

/// Owns a view, and is told when it appears and is laid out. It presents nothing.
open class UIViewController: UIResponder {
  private var loaded: UIView? { didSet { loaded?.controller = self } }
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?

  /// The name is not looked up, since Brio reads no nib.
  public init(nibName: String?, bundle: Bundle?) {}
  public override convenience init() { self.init(nibName: nil, bundle: nil) }
  /// Always nil: Brio reads no storyboard.
  public required init?(coder: NSCoder) { return nil }

  /// What a window shows of it.
  var content: AnyView? { nil }

  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return loaded
    }
    set { loaded = newValue }
  }

  public var isViewLoaded: Bool { loaded != nil }

  public func loadViewIfNeeded() {
    guard loaded == nil else { return }
    loadView()
    if loaded == nil { loaded = UIView() }
    viewDidLoad()
  }

  open func loadView() { loaded = UIView(frame: UIScreen.main.bounds) }
  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func didMove(toParent parent: UIViewController?) {}

  public func addChild(_ child: UIViewController) {
    children.append(child)
    child.parent = self
  }
}

/// Puts a SwiftUI view in a window, or among UIKit's views.
open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content { didSet { if isViewLoaded { (view as? HostingView)?.root = AnyView(rootView) } } }

  override var content: AnyView? { AnyView(rootView) }

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  /// Always nil: Brio reads no storyboard.
  public required init?(coder: NSCoder) { return nil }

  open override func loadView() {
    let host = HostingView()
    (host.root, host.backgroundColor) = (AnyView(rootView), .systemBackground)
    view = host
  }

  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

private final class HostingView: UIView {
  var root: AnyView? { didSet { changed() } }

  override var content: AnyView? { AnyView(VStack { root }) }
  override var intrinsicContentSize: CGSize { CurrentStage.size(of: root, for: .unspecified) }
  override func sizeThatFits(_ size: CGSize) -> CGSize { CurrentStage.size(of: root, for: ProposedViewSize(size)) }
}
