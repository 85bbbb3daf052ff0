@_exported import BrioFiles
