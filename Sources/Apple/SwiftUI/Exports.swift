@_exported import Brio
@_exported import PortableSwiftUI
