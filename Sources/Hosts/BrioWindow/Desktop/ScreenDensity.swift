import Foundation

/// X11 has no scale of its own. Desktops state the user's choice in the `Xft.dpi` resource or in `GDK_SCALE`.
enum ScreenDensity {
  static var onX11: Double {
    let stated = [
      ProcessInfo.processInfo.environment["GDK_SCALE"].flatMap(Double.init), dotsPerInch.map { $0 / 96 },
    ]
    return stated.compactMap { $0 }.first { (0.5...8).contains($0) } ?? 1
  }

  private static var dotsPerInch: Double? {
    let line: Substring? = resources?.split(separator: "\n").last { $0.hasPrefix("Xft.dpi:") }
    return line.flatMap { Double($0.trimmingPrefix("Xft.dpi:").trimmingCharacters(in: .whitespaces)) }
  }

  /// Xlib is loaded by name, as SDL loads it, so that a program without X11 need not have it.
  private static var resources: String? {
    typealias Call = @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?
    guard let library = dlopen("libX11.so.6", RTLD_LAZY) else { return nil }
    defer { dlclose(library) }
    func call(_ name: String, _ argument: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
      dlsym(library, name).flatMap { unsafeBitCast($0, to: Call.self)(argument) }
    }
    guard let display = call("XOpenDisplay", nil) else { return nil }
    defer { _ = call("XCloseDisplay", display) }
    return call("XResourceManagerString", display).map { String(cString: $0.assumingMemoryBound(to: CChar.self)) }
  }
}
