// The part of `import SwiftUI` that has Apple's names. `--portable` compiles a scene against it alone.
@_exported import BrioClock
@_exported import BrioCombine
@_exported import BrioFoundation
@_exported import BrioGlass
@_exported import BrioMetal
@_exported import BrioMotion
@_exported import BrioUIKit
@_exported import BrioViewContainers
@_exported import BrioViewControls
@_exported import BrioViewCore
@_exported import BrioViewDrawing
@_exported import BrioViewInput
@_exported import BrioViewLists
@_exported import BrioViewNavigation
@_exported import BrioViewPickers
@_exported import Foundation
@_exported import Observation
