import BrioKit
import SwiftUI

@main
struct StrideApp: App {
  var body: some Scene {
    WindowGroup {
      TabView {
        Tab("Runs", systemImage: "figure.run") { RunList() }
        Tab("Settings", systemImage: "gearshape") { SettingsForm() }
      }
      .tint(.orange)
    }
  }
}

struct Run: Identifiable, Hashable {
  let id: Int
  let name: String
  let kilometres: Double
}

struct RunList: View {
  @State private var runs = [
    Run(id: 2, name: "River loop", kilometres: 8.4), Run(id: 1, name: "Hill repeats", kilometres: 5.1),
  ]
  @State private var isRecording = false
  @Namespace private var zoom

  var body: some View {
    NavigationStack {
      List {
        ForEach(runs) { run in
          NavigationLink(value: run) { LabeledContent(run.name, value: "\(run.kilometres.formatted()) km") }
            .matchedTransitionSource(id: run.id, in: zoom)
        }
        .onDelete { runs.remove(atOffsets: $0) }
      }
      .navigationTitle("Runs")
      .navigationDestination(for: Run.self) {
        RunDetail(run: $0).navigationTransition(.zoom(sourceID: $0.id, in: zoom))
      }
      .toolbar { Button("Record", systemImage: "plus") { isRecording = true } }
    }
    .sheet(isPresented: $isRecording) {
      Recorder {
        isRecording = false
        withAnimation { runs.insert(Run(id: (runs.first?.id ?? 0) + 1, name: "Morning run", kilometres: 3.2), at: 0) }
      }
      .presentationDetents([.medium])
    }
  }
}

struct RunDetail: View {
  let run: Run

  var body: some View {
    ZStack {
      Aurora().ignoresSafeArea()
      Text("\(run.kilometres.formatted()) km").font(.system(size: 64, weight: .bold)).foregroundStyle(.white)
      Confetti().ignoresSafeArea()
    }
    .navigationTitle(run.name).navigationBarTitleDisplayMode(.inline).toolbarColorScheme(.dark)
  }
}

struct Recorder: View {
  @State private var hasStarted = false
  let finish: () -> Void

  var body: some View {
    if hasStarted {
      HoldToStop(action: finish) { Image(systemName: "stop.circle.fill").font(.system(size: 80)).foregroundStyle(.red) }
    } else {
      Countdown { hasStarted = true }
    }
  }
}

struct SettingsForm: View {
  @AppStorage("unit") private var unit = "km"
  @AppStorage("pauses") private var pauses = true

  var body: some View {
    NavigationStack {
      Form {
        Picker("Unit", selection: $unit) { ForEach(["km", "mi"], id: \.self) { Text($0) } }
        Toggle("Pause at stops", isOn: $pauses)
      }
      .navigationTitle("Settings")
    }
  }
}
