import Glibc
import Synchronization

/// Something about the file system that a result depends on.
package struct Dependency: Hashable, Codable, Sendable {
  package enum Kind: String, Codable, Sendable {
    /// The bytes of a file, or that there is none.
    case content
    /// Only whether there is a folder, nothing, or a file, and of what size.
    case existence
    /// The names in a folder.
    case entries
    /// The paths below a folder that could answer to `name`, or all of them.
    case search
    /// The fonts below a folder.
    case fonts
    /// The fonts of the machine. It has no path.
    case installedFonts
    /// That the time in `name`, in seconds since 1970, has not come. It has no path.
    case freshness
  }

  package let kind: Kind
  package let path: String
  package let name: String?

  package init(_ kind: Kind, _ path: String = "", name: String? = nil) {
    (self.kind, self.path, self.name) = (kind, path, name)
  }
}

/// The files that some work has read and written, each as it was at that moment.
package final class FileTrace: Sendable {
  package struct Files: Codable, Sendable {
    /// With a stamp for `content`, and otherwise a version.
    package var inputs: [Dependency: String] = [:]
    /// Stamps by path.
    package var outputs: [String: String] = [:]

    package init() {}

    /// Those that were read, or looked for in vain.
    package var readPaths: [String] { inputs.keys.filter { $0.kind == .content }.map(\.path) }
  }

  /// What stands for a file that is not there.
  package static let absence: String = "none"
  /// The version of a `freshness` whose time has not come.
  package static let fresh: String = "fresh"
  /// Hears from all threads, but only once it has been started.
  package static let process = FileTrace(nil)
  @TaskLocal package static var current: FileTrace? = process

  private let state: Mutex<Files?>

  package convenience init() { self.init(Files()) }
  private init(_ files: Files?) { state = Mutex(files) }

  /// Changes when a file is changed, replaced, made or removed, even if its size and its date are kept.
  package static func stamp(of path: String) -> String {
    var status = stat()
    guard stat(path, &status) == 0 else { return absence }
    let times = [status.st_mtim, status.st_ctim].map { "\($0.tv_sec).\($0.tv_nsec)" }
    return "\(status.st_dev) \(status.st_ino) \(status.st_size) \(times[0]) \(times[1])"
  }

  /// The size and the date of a file, which are the same on all machines that share a disk.
  package static func sizeAndDate(of path: String) -> String {
    var status = stat()
    guard stat(path, &status) == 0 else { return absence }
    return "\(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
  }

  /// The version of an `existence`.
  package static func existence(of path: String) -> String {
    var status = stat()
    guard stat(path, &status) == 0 else { return absence }
    return status.st_mode & S_IFMT == S_IFDIR ? "folder" : "file of \(status.st_size)"
  }

  package var files: Files { state.withLock { $0 } ?? Files() }

  /// Forgets all that came before.
  package func start() { state.withLock { $0 = Files() } }

  /// Of several versions, the first is kept.
  package func note(_ dependency: Dependency, version: @autoclosure () -> String) {
    guard state.withLock({ $0 != nil && $0?.inputs[dependency] == nil }) else { return }
    note([dependency: version()])
  }

  package func note(_ inputs: [Dependency: String]) {
    state.withLock { $0?.inputs.merge(inputs) { first, _ in first } }
  }

  package func noteReading(_ path: String) { note(Dependency(.content, path), version: Self.stamp(of: path)) }

  package func noteLooking(for path: String) { note(Dependency(.existence, path), version: Self.existence(of: path)) }

  /// For something from elsewhere that holds only until a time, in seconds since 1970.
  package func noteExpiry(at time: Double) {
    note(Dependency(.freshness, name: "\(time.rounded(.down))"), version: Self.fresh)
  }

  package func noteWriting(_ path: String) {
    let stamp = Self.stamp(of: path)
    state.withLock { $0?.outputs[path] = stamp }
  }

  /// Whether the file has been read, under this name or any other.
  package func hasRead(_ path: String) -> Bool {
    FileIdentity(path).map { file in files.readPaths.contains { FileIdentity($0) == file } } ?? false
  }
}

/// The same for all the names of a file.
package struct FileIdentity: Hashable, Sendable {
  private let device: dev_t
  private let node: ino_t

  /// Nil if there is no such file.
  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    (device, node) = (status.st_dev, status.st_ino)
  }
}
