import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import BrioViewLists
import Foundation

struct Dialog {
  let title: Text?
  let message: AnyView?
  let actions: AnyView
  /// An alert with a destructive button gets one, unless it is an `Alert` with buttons of its own.
  var mayGainCancel = true
}

/// The layer of an alert or of a confirmation dialog. The actions are shown several times over, each time with a style
/// that lets only some of the buttons through, since their order and place go by their roles.
struct DialogHost: View {
  enum Kind {
    case alert, choices
  }

  let kind: Kind
  let dialog: Dialog?
  let dismisser: Dismisser

  var body: some View {
    ZStack {
      if let dialog {
        Scrim { if kind == .choices { dismisser.action() } }.transition(.opacity.animation(.easeOut(duration: 0.25)))
        PreferenceReader<Roles>(readsEarly: true) { roles in
          kind == .alert ? alert(dialog, roles: roles ?? [nil]) : choices(dialog, roles: roles ?? [.cancel])
        }
      }
    }
    .multilineTextAlignment(.center).frame(maxWidth: .infinity, maxHeight: .infinity)
  }

  private func alert(_ dialog: Dialog, roles: [ButtonRole?]) -> any View {
    let needsCancel = dialog.mayGainCancel && roles.contains(.destructive) && !roles.contains(.cancel)
    let added = roles.isEmpty ? "OK" : needsCancel ? "Cancel" : nil
    let isRow = roles.count + (added == nil ? 0 : 1) == 2
    let layout = isRow ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
    return VStack(spacing: 0) {
      VStack(spacing: 3) {
        dialog.title?.font(.headline)
        dialog.message?.font(.footnote)
      }
      .padding(.horizontal, 16).padding(.vertical, 19)
      VStack(spacing: 0) { dialog.actions.buttonStyle(RoleFilter(shows: { _ in false }, height: 0)) }
        .textFieldStyle(.roundedBorder).font(.footnote).multilineTextAlignment(.leading).modifier(FieldMargins())
      layout {
        if isRow { cancelButtons(of: dialog, adding: added, height: 44) }
        dialog.actions.onlyMarkedButtons().buttonStyle(
          RoleFilter(shows: { $0 != .cancel }, height: 44, hasLeadingLine: isRow, reportsRoles: true))
        if !isRow { cancelButtons(of: dialog, adding: added, height: 44) }
      }
    }
    .frame(width: 270).plate()
    .transition(
      .asymmetric(insertion: .scale(1.2), removal: .identity).combined(with: .opacity).animation(
        .spring(duration: 0.3, bounce: 0)))
  }

  private func choices(_ dialog: Dialog, roles: [ButtonRole?]) -> any View {
    VStack(spacing: 8) {
      VStack(spacing: 0) {
        if dialog.title != nil || dialog.message != nil {
          VStack(spacing: 4) {
            dialog.title?.fontWeight(.semibold)
            dialog.message
          }
          .font(.footnote).foregroundStyle(.secondary).padding(14)
        }
        dialog.actions.onlyMarkedButtons().buttonStyle(
          RoleFilter(shows: { $0 != .cancel }, height: 57, reportsRoles: true))
      }
      .padding(.top, -1).frame(maxWidth: .infinity).plate()
      VStack(spacing: 0) { cancelButtons(of: dialog, adding: roles.contains(.cancel) ? nil : "Cancel", height: 57) }
        .padding(.top, -1).background(Color(light: 0xFFFFFF, dark: 0x2C2C2E), in: .rect).plate()
    }
    .frame(maxWidth: 420).padding(.horizontal, 8).padding(.bottom, 4).frame(maxHeight: .infinity, alignment: .bottom)
    .transition(.move(edge: .bottom).animation(.sheet))
  }

  private func cancelButtons(of dialog: Dialog, adding title: String?, height: CGFloat) -> some View {
    Group {
      dialog.actions.onlyMarkedButtons()
      if let title { Button(title, role: .cancel) {} }
    }
    .buttonStyle(RoleFilter(shows: { $0 == .cancel }, height: height))
  }
}

/// Those of the scene's own buttons.
private enum Roles: PreferenceKey {
  static var defaultValue: [ButtonRole?] { [] }
  static func reduce(value: inout [ButtonRole?], nextValue: () -> [ButtonRole?]) { value += nextValue() }
}

private struct RoleFilter: ButtonStyle {
  @Environment(\.dismisser) private var dismisser: Dismisser?
  let shows: (ButtonRole?) -> Bool
  let height: CGFloat
  var hasLeadingLine: Bool = false
  var reportsRoles: Bool = false

  func makeBody(configuration: Configuration) -> some View {
    Group {
      if shows(configuration.role) {
        DefaultButtonStyle().makeBody(configuration: configuration)
          .font(.system(size: height > 44 ? 20 : 17, weight: configuration.role == .cancel ? .semibold : .regular))
          .lineLimit(1).minimumScaleFactor(0.6).padding(.horizontal, 12).frame(maxWidth: .infinity).frame(
            height: height
          )
          .overlay(alignment: .top) { VStack { Divider() } }
          .overlay(alignment: .leading) { if hasLeadingLine { HStack { Divider() } } }
          .touchableThroughout().markedAsButton().closing(dismisser)
      }
    }
    .preference(key: Roles.self, value: reportsRoles ? [configuration.role] : [])
  }
}

/// Room around an alert's text fields, if it has any.
private struct FieldMargins: ViewModifier {
  func body(content: Content) -> some View { Margins()(content) }

  private struct Margins: Arranger {
    func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
      let offer = ProposedViewSize(width: proposal.width.map { $0 - 32 }, height: nil)
      let size = children[0].size(for: offer)
      return Arrangement(
        size: CGSize(width: size.width + 32, height: size.height > 0 ? size.height + 14 : 0),
        slots: [Arrangement.Slot(origin: CGPoint(x: 16, y: 0), proposal: offer)])
    }
  }
}

extension View {
  fileprivate func plate() -> some View { background(.thickMaterial, in: .rect).clipShape(.rect(cornerRadius: 14)) }
}
