// Lets `import QuartzCore` compile. Brio's part of it comes with SwiftUI.
@_exported import SwiftUI
