import BrioViewContainers
import BrioViewControls
@_spi(Engine) import BrioViewCore
import BrioViewDrawing
@_spi(Engine) import BrioViewInput
import Foundation

/// A list's row: its content between the controls for editing, on its background, over its swipe actions.
struct Row: View {
  @Environment(\.self) private var environment: EnvironmentValues
  @State private var isPressed: Bool = false
  @State private var lift: CGFloat?
  @State private var swipe = SwipeState()
  let subject: ExistingElementView
  let traits: RowTraits
  let tag: AnyHashable?
  let context: RowContext

  var body: some View {
    let isEditing = environment.editMode?.wrappedValue.isEditing == true
    let isSelected = selectableTag.map { context.selection?.contains($0) == true } ?? false
    let insets = traits.insets ?? EdgeInsets(top: 11, leading: 20, bottom: 11, trailing: 20)
    HStack(spacing: 0) {
      if isEditing { leadingControl(isSelected: isSelected).transition(.move(edge: .leading).combined(with: .opacity)) }
      HStack {
        subject.frame(maxWidth: .infinity, alignment: .leading)
        traits.badge?.foregroundStyle(.secondary)
      }
      .modifier(RowPadding(insets: insets, isDefault: traits.insets == nil))
      if isEditing, let move = traits.move, !traits.forbidsMoving { handle(move) }
    }
    .frame(minHeight: environment.listLook.leastRowHeight)
    .background {
      if let background = traits.background {
        background
      } else {
        isPressed || isSelected ? Color(light: 0xD1D1D6, dark: 0x3A3A3C) : environment.rowBackground
      }
    }
    .touchableThroughout()
    .gesture(
      PressGesture().onChanged { isPressed = $0 && isTappable }.onFinish {
        withAnimation(.easeOut(duration: 0.25)) { isPressed = false }
      }
      .onEnded { _ in tap(isEditing: isEditing) }
    )
    .modifier(Swipeable(swipes: swipes, state: swipe, openRow: context.openRow))
  }

  private var selectableTag: AnyHashable? {
    tag.flatMap { context.selection?.accepts($0) == true && !traits.forbidsSelecting ? $0 : nil }
  }

  private var isTappable: Bool { selectableTag != nil || !subject.element.markedButtons.isEmpty }

  private var swipes: [RowTraits.Swipe] {
    guard let delete = traits.delete, !traits.forbidsDeleting, !traits.swipes.contains(where: { $0.edge == .trailing })
    else { return traits.swipes }
    let button = Button("Delete", role: .destructive) { delete() }
    return traits.swipes + [RowTraits.Swipe(edge: .trailing, allowsFullSwipe: true, actions: AnyView(button))]
  }

  private func tap(isEditing: Bool) {
    guard context.openRow.current == nil else { return withAnimation(.snappy) { context.openRow.value = nil } }
    if let selectableTag {
      context.selection?.choose(selectableTag, isEditing)
      if let listener = environment.selectionListener, !isEditing { return listener.didSelect() }
    }
    for button in subject.element.markedButtons where !isEditing { button.press() }
  }

  @ViewBuilder private func leadingControl(isSelected: Bool) -> some View {
    if context.selection?.allowsSeveral == true, selectableTag != nil {
      Image(systemName: isSelected ? "checkmark.circle.fill" : "circle").font(.system(size: 22))
        .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.labels[2])).padding(.leading, 18)
    } else if traits.delete != nil, !traits.forbidsDeleting {
      Circle().fill(.red).frame(width: 22, height: 22).overlay { Capsule().fill(.white).frame(width: 11, height: 2) }
        .padding(.leading, 18).frame(height: 44).touchableThroughout().accessibilityLabel("Remove")
        .onTapGesture { withAnimation(.snappy) { swipe.open(.trailing, in: context.openRow) } }
    }
  }

  /// The row trades places each time that the finger has gone as far as it is high.
  private func handle(_ move: @escaping (Int) -> Void) -> some View {
    VStack(spacing: 3.5) { ForEach(0..<3) { _ in Capsule().frame(width: 22, height: 1.5) } }
      .foregroundStyle(Color.labels[2]).frame(width: 52, height: 44).touchableThroughout().accessibilityLabel("Reorder")
      .gesture(
        DragGesture(minimumDistance: 0, coordinateSpace: .global).onChanged { drag in
          let step = max(subject.element.lineage.first { $0 is RowElement }?.subviews.first?.frame.height ?? 0, 1)
          let places = ((drag.translation.height - (lift ?? 0)) / step).rounded()
          guard places != 0 else { return }
          lift = (lift ?? 0) + places * step
          withAnimation(.snappy(duration: 0.25)) { move(Int(places)) }
        }
        .onFinish { lift = nil })
  }
}

/// A control that is a little taller than a line of text, such as a switch, still fits in a row of the least height.
private struct RowPadding: ViewModifier {
  let insets: EdgeInsets
  let isDefault: Bool

  func body(content: Content) -> some View { Padder(insets: insets, yields: isDefault)(content) }

  private struct Padder: Arranger {
    let insets: EdgeInsets
    let yields: Bool

    func arrange(_ children: [Element], proposal: ProposedViewSize) -> Arrangement {
      let offer = ProposedViewSize(width: proposal.width.map { max($0 - insets[.horizontal], 0) }, height: nil)
      let size = children[0].size(for: offer)
      let top = yields && size.height <= 36 ? max((44 - size.height) / 2, 4) : insets.top
      let height = size.height + (yields ? 2 * top : insets[.vertical])
      return Arrangement(
        size: CGSize(width: size.width + insets[.horizontal], height: height),
        slots: [Arrangement.Slot(origin: CGPoint(x: insets.leading, y: top), proposal: offer)])
    }
  }
}

/// The button leaves touches to its row, which presses it.
struct RowButtonStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    DefaultButtonStyle().makeBody(configuration: configuration).markedAsButton().allowsHitTesting(false)
  }
}

/// A tinted icon in a column of its own.
struct RowLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: 14) {
      configuration.icon.imageScale(.large)
        .changingEnvironment { if $0.foregroundStyles == nil { $0.setForeground([AnyShapeStyle(.tint)]) } }
        .frame(minWidth: 26)
      configuration.title
    }
  }
}

extension View {
  /// For a button's label in a row, which is not tinted: that of a link or a picker.
  package func untintedInRow(around outer: EnvironmentValues) -> some View {
    changingEnvironment { if outer.isInListRow { $0.foregroundStyles = outer.foregroundStyles } }
  }
}
