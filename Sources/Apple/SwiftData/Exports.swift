// SwiftData, in memory. Its views and macros need SwiftUI's, so `import SwiftData` gives those too.
@_exported import PortableSwiftUI
