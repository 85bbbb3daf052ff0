@_spi(Engine) import BrioViewCore
import Foundation

/// Views that `brio` can show: the first provider in a scene, unless the scene has an app.
@MainActor @preconcurrency
public protocol PreviewProvider {
  /// The type of the previews.
  associatedtype Previews: View
  /// The views to show.
  @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// The room that a preview has, in the middle of the stage.
public enum PreviewLayout: Sendable {
  /// It is offered the whole stage, and takes what it needs.
  case device, sizeThatFits
  /// It is put in a frame of this size, in points. The stage keeps its own.
  case fixed(width: CGFloat, height: CGFloat)
}

/// The name of a device.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
  /// The name, which is only quoted in a warning.
  public let rawValue: String

  /// Takes any name: there is no list of devices.
  public init(rawValue: String) { self.rawValue = rawValue }
  /// Takes any name: there is no list of devices.
  public init(stringLiteral value: String) { rawValue = value }
}

/// How `#Preview` lays its view out.
public struct PreviewTrait: Sendable {
  package var layout: PreviewLayout = .device
  package var device: PreviewDevice?

  /// Offers the view the whole stage.
  public static let defaultLayout: PreviewTrait = .init()
  /// The same as the default: only the stage's size sets its shape.
  public static let portrait: PreviewTrait = .init()
  /// The same as the default, in which a view already takes only the room that it needs.
  public static let sizeThatFitsLayout: PreviewTrait = .init(layout: .sizeThatFits)
  /// Warns that only the stage's size sets its shape.
  public static let landscapeLeft: PreviewTrait = .init(device: "landscape")
  /// Warns that only the stage's size sets its shape.
  public static let landscapeRight: PreviewTrait = landscapeLeft

  /// A frame of a fixed size.
  public static func fixedLayout(width: CGFloat, height: CGFloat) -> PreviewTrait {
    PreviewTrait(layout: .fixed(width: width, height: height))
  }
}

extension View {
  /// Gives a preview a fixed frame, or leaves it to choose its size.
  @ViewBuilder
  public func previewLayout(_ value: PreviewLayout) -> some View {
    if case .fixed(let width, let height) = value { frame(width: width, height: height) } else { self }
  }

  /// Warns that a stage does not take the size of a device.
  public func previewDevice(_ value: PreviewDevice?) -> some View {
    changingEnvironment { environment in
      guard let value else { return }
      environment.graph?.warn("The preview asks for \(value.rawValue), but has the stage's size; set that instead.")
    }
  }
}
