@_exported import BrioActivity
