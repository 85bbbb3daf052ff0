import SwiftUI

extension Reference {
  private static let day = Date(timeIntervalSince1970: 1_769_862_600)

  @MainActor private static var picker: some View {
    Picker("Size", selection: .constant("M")) { ForEach(["S", "M", "L"], id: \.self) { Text($0) } }
  }

  static let pickers = [
    Reference("picker-menu") { picker },
    Reference("picker-segmented") { picker.pickerStyle(.segmented) },
    Reference("picker-wheel") { picker.pickerStyle(.wheel) },
    Reference("picker-color") { ColorPicker("Ink", selection: .constant(.orange)).padding(6) },
    Reference("picker-date-compact") {
      DatePicker("", selection: .constant(day), displayedComponents: .hourAndMinute).labelsHidden().scaleEffect(0.9)
    },
    Reference("picker-date-graphical") {
      DatePicker("", selection: .constant(day), displayedComponents: .date).datePickerStyle(.graphical)
        .frame(width: 320).scaleEffect(0.3)
    },
  ]
}
