import BrioGallery

extension Command {
  static let gallery: Command = Command(
    name: "gallery", operands: "--list", summary: "List the gallery's scenes",
    details: "Each NAME is an input to the other commands, as gallery:NAME.",
    options: [Option(name: "list", help: "Print the names, one a line") { _, _ in }]
  ) { settings in
    guard settings.givenOptions.contains("list") else { throw UsageError("Nothing was asked for; add --list.") }
    try Console.output(GalleryScene.all.map(\.name).joined(separator: "\n"))
  }
}
