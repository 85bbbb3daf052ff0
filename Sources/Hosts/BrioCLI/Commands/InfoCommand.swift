extension Command {
  static let info = Command(
    name: "info", operands: "INPUT", summary: "Describe an animation or a workout",
    details: """
      It prints the size, the length, what --set can change, and whatever Brio cannot draw.
      INPUT may also be a workout (GPX, TCX or FIT, plain or gzipped), whose statistics it prints.
      """, options: [.json, .keys, .assets, .limit] + InputKinds.options, makeInput: Settings.anyInput
  ) { settings in
    let report = try await settings.requiredInput().report(settings)
    try settings.printsJSON ? Console.output(json: report) : Console.output(Console.table(report.rows))
  }
}
