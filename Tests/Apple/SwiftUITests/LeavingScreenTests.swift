import BrioTesting
import SwiftUI
import Testing

@MainActor struct LeavingScreenTests {
  private let isShown = Value(true)

  @Test func leavingViewKeepsReachingIntoTheSafeArea() async throws {
    let stage = try await TestStage(square: {
      Following { ZStack { if isShown.value { Color.fullRed.ignoresSafeArea().transition(.offset(x: 100)) } } }
        .safeAreaPadding(.vertical, 30)
    })
    try await stage.change { withAnimation(.linear(duration: 1)) { isShown.value = false } }
    try await stage.advance(by: 0.5)
    let bounds = stage.bounds(of: red)
    #expect(bounds.minY == 0 && bounds.maxY == 200)
  }

  @Test func olderAlertHasOnlyItsOwnButtons() async throws {
    let stage = try await TestStage {
      Color.white.alert(isPresented: .constant(true)) {
        Alert(title: Text("Bill"), primaryButton: .default(Text("Pay")), secondaryButton: .destructive(Text("Leave")))
      }
    }
    try await stage.settle()
    #expect(Set(stage.texts) == ["Bill", "Pay", "Leave"])
  }

  @Test func sheetCoversAPhoneOnItsSide() async throws {
    let stage = try await TestStage(size: CGSize(width: 844, height: 390)) {
      Color.white.sheet(isPresented: .constant(true)) { Color.fullRed.presentationDetents([.medium]) }
        .environment(\.verticalSizeClass, .compact)
    }
    try await stage.settle()
    #expect(stage.bounds(of: red) == CGRect(x: 0, y: 0, width: 844, height: 390))
  }
}
