@_exported import Brio
