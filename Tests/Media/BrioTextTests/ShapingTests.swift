import BrioPicture
import BrioRenderer
import BrioText
import Testing

let library = FontLibrary()
/// JetBrains Mono advances 600 of its 1000 units for every character, so at 10 points each takes 6.
let mono = FontRequest(generic: .monospace)

func lay(
  _ text: String, font: FontRequest = mono, in box: TextBox = TextBox(), style: (inout TextSpan) -> Void = { _ in }
)
  -> TextBlock
{
  var span = TextSpan(text, font: font, size: 10)
  style(&span)
  return ShapedText([span], library: library).layout(in: box)
}

extension TextBlock {
  var strings: [String] { lines.map { String($0.clusters.map(\.character)) } }

  var bitmap: Bitmap {
    let large = Picture(Layer(picture(color: .black), transform: .scale(4, 4)))
    return CPURenderer(threads: 1).render(large, width: Int(width * 4) + 8, height: Int(height * 4) + 8)
  }

  var pixels: [RGBA] {
    let bitmap = bitmap
    return (0..<bitmap.height).flatMap { y in (0..<bitmap.width).map { bitmap[$0, y] } }
  }

  var ink: Double { pixels.reduce(0) { $0 + $1.alpha } }
}

@Test func advancesAndLetterSpacingAddUp() {
  #expect(abs(lay("a -> b").width - 36) < 1e-9)
  #expect(abs(lay("abcd") { $0.letterSpacing = 2 }.width - 32) < 1e-9)
}

@Test func kerningPullsPairsTogether() {
  let sans = FontRequest()
  #expect(lay("AV", font: sans).width < lay("A", font: sans).width + lay("V", font: sans).width - 0.1)
}

@Test(arguments: [GenericFamily.sansSerif, .rounded]) func tabularFiguresShareOneWidth(_ generic: GenericFamily) {
  let widths = ["111", "808", "747"].map {
    lay($0, font: FontRequest(generic: generic)) { $0.usesTabularFigures = true }.width
  }
  #expect(widths.allSatisfy { abs($0 - widths[0]) < 1e-9 })
}

@Test(arguments: [GenericFamily.sansSerif, .rounded, .monospace]) func heavierWeightsHaveMoreInk(
  _ generic: GenericFamily
) {
  let inks = [200.0, 400, 600, 900].map { lay("Ham", font: FontRequest(generic: generic, weight: $0)).ink }
  #expect(zip(inks, inks.dropFirst()).allSatisfy { $0 < $1 })
}

@Test func fontWithoutSmallCapsShrinksItsCapitals() {
  let block = lay("Ab", font: FontRequest()) { $0.usesSmallCaps = true }
  #expect(block.strings == ["AB"] && block.width < lay("AB", font: FontRequest()).width - 1)
}

@Test func rightToLeftWordsAreReversedButNumbersAreNot() {
  #expect(lay("ab אבג 12 cd").strings == ["ab 12 גבא cd"])
  #expect(lay("אב cd").strings == ["cd בא"])
}

@Test func arabicLettersJoin() {
  #expect(lay("ببب").width < 0.8 * 3 * lay("ب").width)
}

@Test func emojiSequenceIsOneColouredGlyph() {
  let family = lay("👨‍👩‍👧")
  #expect(family.lines[0].clusters.map(\.glyphs.count) == [1])
  #expect(lay("🍅").pixels.contains { $0.alpha == 1 && $0.red > 0.8 && $0.blue < 0.3 })
}

@Test(arguments: [Double.nan, .infinity, -5, 1e300]) func wildNumbersGiveFiniteSizes(_ number: Double) {
  let font = FontRequest(weight: number, width: number)
  let block = lay("a b\n", font: font, in: TextBox(width: number, height: number, lineLimit: -1, lineSpacing: number)) {
    ($0.size, $0.letterSpacing, $0.baselineOffset, $0.lineHeight) = (number, number, number, number)
  }
  #expect(block.width.isFinite && block.height.isFinite)
}
