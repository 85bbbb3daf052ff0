import SwiftUI

extension Reference {
  static let scrolling = [
    Reference("scroll-vertical") { ScrollView { Tiles(8).frame(height: 20) }.padding(12) },
    Reference("scroll-horizontal") { ScrollView(.horizontal) { HStack { Tiles(8).frame(width: 20) } }.padding(12) },
    Reference("scroll-to", time: 0.5) {
      ScrollViewReader { proxy in ScrollView { Tiles(8).frame(height: 24) }.onAppear { proxy.scrollTo(4, anchor: .top) }
      }
    },
    Reference("scroll-clip-disabled") {
      ScrollView { Tiles(8).frame(height: 20) }.scrollClipDisabled().border(.black).padding(24)
    },
    Reference("scroll-relative-frame") {
      ScrollView(.horizontal) { HStack { Tiles(4).containerRelativeFrame(.horizontal, count: 2, spacing: 8) } }
    },
    Reference("scroll-pinned-header", time: 0.5) {
      ScrollViewReader { proxy in
        ScrollView {
          LazyVStack(pinnedViews: .sectionHeaders) {
            Section {
              Tiles(8).frame(height: 24)
            } header: {
              Block(.black, 60, 12)
            }
          }
        }.onAppear { proxy.scrollTo(6, anchor: .bottom) }
      }
    },
  ]
}
