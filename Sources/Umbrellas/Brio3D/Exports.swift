// `import Brio3D` gives all of these.
@_exported import Brio
@_exported import BrioView3D
