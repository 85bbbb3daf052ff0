import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
import BrioViewLists
import BrioViewNavigation
import Foundation

/// The selection, which opens a menu of the options.
struct MenuPicker: View {
  @Environment(\.isInListRow) private var isInListRow: Bool
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  let options: PickerOptions
  let label: AnyView
  let isTinted: Bool

  var body: some View {
    if isInListRow, !hidesLabel {
      HStack {
        label
        Spacer(minLength: 0)
        menu { selection.foregroundStyle(isTinted ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.secondary)) }
      }
    } else {
      menu { selection.foregroundStyle(.tint).padding(.horizontal, 12).padding(.vertical, 6) }
    }
  }

  private var selection: some View {
    HStack(spacing: 4) {
      options.selectedView.lineLimit(1)
      Image(systemName: "chevron.up.chevron.down").font(.footnote.weight(.medium))
    }
    .dimmedIfDisabled()
  }

  private func menu(@ViewBuilder label: () -> some View) -> some View {
    Menu(content: { MenuOptions(options: options) }, label: label)
  }
}

/// The options as the items of a menu, with a tick at the chosen one.
struct MenuOptions: View {
  let options: PickerOptions

  var body: some View {
    ForEach(options.all.indices, id: \.self) { index in
      if let choose = options.all[index].choose {
        MenuChoice(isChosen: index == options.selectedIndex, action: choose) { options.all[index].view }
      } else {
        options.all[index].view
      }
    }
  }
}

/// The label and the options as the rows of a list.
struct InlinePicker: View {
  @Environment(\.hidesLabels) private var hidesLabel: Bool
  let options: PickerOptions
  var label: AnyView?
  var didChoose: () -> Void = {}

  var body: some View {
    if !hidesLabel { label }
    ForEach(options.all.indices, id: \.self) { index in
      Button {
        options.all[index].choose?()
        didChoose()
      } label: {
        options.all[index].view.foregroundStyle(Color.primary)
        Spacer(minLength: 0)
        Image(systemName: "checkmark").fontWeight(.semibold).foregroundStyle(.tint)
          .opacity(index == options.selectedIndex ? 1 : 0)
      }
    }
  }
}

/// A row with the selection, which pushes a list of the options.
struct LinkPicker: View {
  private struct Page: View {
    @Environment(\.dismiss) private var dismiss: DismissAction
    let options: PickerOptions

    var body: some View { List { InlinePicker(options: options) { dismiss() } } }
  }

  let options: PickerOptions
  let label: AnyView

  var body: some View {
    NavigationLink {
      Page(options: options).navigationTitle(Self.title(of: label) ?? Text(verbatim: ""))
        .navigationBarTitleDisplayMode(.inline)
    } label: {
      LabeledContent(content: { options.selectedView.foregroundStyle(Color.secondary) }, label: { label })
    }
  }

  private static func title(of view: any View) -> Text? {
    view as? Text ?? (view as? any WrappingView).flatMap { title(of: $0.content) }
  }
}
