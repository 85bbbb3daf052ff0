@_exported import PortableSwiftUI
