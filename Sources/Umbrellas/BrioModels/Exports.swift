// `import BrioModels` gives all of these.
@_exported import Brio3D
@_exported import BrioModelFiles
