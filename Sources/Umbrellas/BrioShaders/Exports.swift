// `import BrioShaders` gives all of these.
@_exported import Brio
@_exported import BrioViewShaders
