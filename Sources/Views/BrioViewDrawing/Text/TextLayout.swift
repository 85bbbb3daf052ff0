import BrioGeometry
import BrioPicture
import BrioText
import Foundation

extension Text {
  /// Laid-out text: lines, made of runs in one style, made of slices of one letter each.
  public struct Layout: RandomAccessCollection {
    /// Where a piece of text lies.
    public struct TypographicBounds: Equatable, Sendable {
      /// The left end of the baseline.
      public var origin: CGPoint
      /// The sum of the letters' advances, in points.
      public var width: CGFloat
      /// From the baseline up to the top of the line, in points.
      public var ascent: CGFloat
      /// From the baseline down to the bottom of the line, in points.
      public var descent: CGFloat
      /// Line heights include any leading, so this is 0.
      public var leading: CGFloat = 0

      /// As high as the whole line, whatever the letters' ink.
      public var rect: CGRect { CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent) }
    }

    /// Choices for drawing a piece of text.
    public struct DrawingOptions: OptionSet, Sendable {
      public let rawValue: UInt32

      public init(rawValue: UInt32) { self.rawValue = rawValue }

      /// Keeps moving glyphs from snapping to pixels. Brio never snaps them.
      public static let disablesSubpixelQuantization: DrawingOptions = .init(rawValue: 1)
    }

    /// One line's runs, from left to right.
    public struct Line: RandomAccessCollection {
      fileprivate let runs: [Run]
      /// Where the line lies, from the text's top left.
      public let typographicBounds: TypographicBounds

      /// The left end of the baseline.
      public var origin: CGPoint { typographicBounds.origin }
      public var startIndex: Int { 0 }
      public var endIndex: Int { runs.count }
      public subscript(index: Int) -> Run { runs[index] }
    }

    /// Neighbouring letters in one style.
    public struct Run: RandomAccessCollection {
      package let whole: RunSlice

      /// Where the run lies, from the text's top left.
      public var typographicBounds: TypographicBounds { whole.typographicBounds }
      public var startIndex: Int { whole.startIndex }
      public var endIndex: Int { whole.endIndex }
      public subscript(index: Int) -> RunSlice { whole[index] }
      public subscript(bounds: Range<Int>) -> RunSlice { whole[bounds] }
      /// The attribute of a type that `customAttribute` has set.
      public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? { whole[key] }
    }

    /// Part of a run.
    public struct RunSlice: RandomAccessCollection {
      fileprivate let line: TextBlock.Line
      /// Where the run starts among the line's clusters.
      fileprivate let offset: Int
      fileprivate let look: RunLook
      fileprivate let paint: Paint
      fileprivate let scale: Double
      /// The positions of its letters within the run.
      public fileprivate(set) var indices: Range<Int>

      public var startIndex: Int { indices.lowerBound }
      public var endIndex: Int { indices.upperBound }
      public subscript(index: Int) -> RunSlice { self[index..<index + 1] }

      public subscript(bounds: Range<Int>) -> RunSlice {
        var slice = self
        slice.indices = bounds.clamped(to: indices)
        return slice
      }

      /// The attribute of a type that `customAttribute` has set.
      public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? {
        look.attributes.lazy.compactMap { $0.value.base as? Attribute }.first
      }

      /// Where the slice lies, from the text's top left.
      public var typographicBounds: TypographicBounds { TypographicBounds(clusters, in: line, scale: scale) }

      package var clusters: ArraySlice<Cluster> { line.clusters[offset + startIndex..<offset + endIndex] }
      package var picture: Picture {
        Picture(Layer(look.picture(of: clusters, in: line, paint: paint), transform: .scale(scale, scale)))
      }
    }

    private let lines: [Line]
    /// Whether some of the text was left out.
    public let isTruncated: Bool

    public var startIndex: Int { 0 }
    public var endIndex: Int { lines.count }
    public subscript(index: Int) -> Line { lines[index] }

    package init(_ text: FittedText, looks: [RunLook], paints: [Paint]) {
      isTruncated = text.block.isTruncated
      lines = text.block.lines.map { line in
        let runs = line.runs.map { clusters in
          let span = clusters[clusters.startIndex].span
          return Run(
            whole: RunSlice(
              line: line, offset: clusters.startIndex, look: looks[span], paint: paints[span], scale: text.scale,
              indices: 0..<clusters.count))
        }
        return Line(runs: runs, typographicBounds: TypographicBounds(line.clusters[...], in: line, scale: text.scale))
      }
    }
  }
}

extension Text.Layout.TypographicBounds {
  fileprivate init(_ clusters: ArraySlice<Cluster>, in line: TextBlock.Line, scale: Double) {
    self.init(
      origin: CGPoint((line.origin + Point(clusters.first?.x ?? 0, 0)) * scale),
      width: clusters.reduce(0) { $0 + $1.advance } * scale, ascent: line.ascent * scale, descent: line.descent * scale)
  }
}
