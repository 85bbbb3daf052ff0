import Brio
import BrioActivity
import Foundation

extension Command {
  static let info: Command = Command(
    name: "info", operands: "INPUT", summary: "Describe an animation or a workout",
    details: """
      It prints the size, the length, what --set can change, and whatever Brio cannot draw.
      INPUT may also be a workout (GPX, TCX or FIT, plain or gzipped), whose statistics it prints.
      """, options: [.json, .keys, .assets, .limit] + Option.lottie + Option.scene
  ) { settings in
    if settings.isSVG {
      let report: SVGReport = SVGReport(try settings.loadSVG())
      return try settings.printsJSON ? Console.output(json: report) : Console.output(Console.table(report.rows))
    }
    if settings.isWorkout {
      let report: WorkoutReport = WorkoutReport(workout: try settings.loadWorkout())
      return try settings.printsJSON ? Console.output(json: report) : Console.output(Console.table(report.rows))
    }
    let report: InfoReport = try await InfoReport(settings.loadInput(), keys: settings.keyPattern)
    try settings.printsJSON
      ? Console.output(json: report) : Console.output(report.text(listsKeys: settings.keyPattern != nil))
  }
}
