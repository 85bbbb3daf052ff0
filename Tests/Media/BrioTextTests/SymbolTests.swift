import BrioGeometry
import BrioPicture
import BrioRenderer
import BrioText
import Testing

let commonSymbols = """
  chevron.left heart.fill xmark plus magnifyingglass mic.fill bell.fill heart sun.max.fill checkmark chevron.right
  mic star.fill gear clock xmark.circle.fill gearshape.fill ellipsis house.fill play.fill 2.circle line.horizontal.3
  arrow.right checkmark.circle.fill info.circle.fill bookmark arrow.left square.and.arrow.up cloud.sun.fill
  paperplane line.horizontal.3.decrease cart 1.circle suit.heart suit.heart.fill music.note person.fill stop.fill
  circle arrow.down plus.circle play.circle.fill power note.text chevron.down safari.fill star info.circle message
  person.2.fill sparkles circle.fill cloud.fill arrow.clockwise hands.clap.fill person.circle.fill bolt.fill
  slider.horizontal.3 forward.fill square.and.arrow.down minus eye.fill creditcard airplayaudio calendar.circle
  cart.fill questionmark.circle.fill person.2 3.circle 0.circle.fill ellipsis.circle iphone.badge.play
  flip.horizontal.fill arrow.counterclockwise waveform trash bell camera person bag.fill power.circle.fill
  square.and.arrow.up.fill xmark.circle chevron.right.2 music.quarternote.3 arrow.triangle.2.circlepath.circle.fill
  eye lock touchid arrow.up envelope lock.fill moon.fill viewfinder camera.fill moon.circle sun.min.fill
  music.note.list slider.vertical.3 questionmark.circle square.grid.2x2.fill rectangle.3.offgrid.fill face.smiling
  creditcard.fill rectangle.grid.1x2 doc.fill pause.fill message.fill medal mic.circle backward.fill hand.thumbsup
  person.circle minus.circle.fill phone.circle.fill hand.thumbsup.fill speaker.wave.2.circle timer target calendar
  macwindow video.fill figure.walk 1.circle.fill bell.slash.fill circle.tophalf.fill speaker.wave.2.fill
  circle.bottomhalf.fill circle.dashed.inset.fill arrowshape.turn.up.right.circle.fill line.3.horizontal
  rectangle.portrait.and.arrow.right shippingbox arrow.down.right.circle.fill gift.fill flame.fill photo tag
  record.circle chevron.down.circle.fill plus.circle.fill play sun.max x.circle house video square diamond applelogo
  book.fill
  """.split(whereSeparator: \.isWhitespace).map(String.init)

@Test func commonSymbolsAllHaveArtwork() {
  #expect(commonSymbols.filter { Symbol.named($0)?.bounds.isEmpty != false } == [])
}

@Test(arguments: ["", ".", "fill", "no.such.symbol", "../heart", "badge", "slash"])
func unknownNamesHaveNone(_ name: String) {
  #expect(Symbol.named(name) == nil)
}

@Test func filledEnclosureHasItsContentCutOut() throws {
  var picture = Picture()
  for layer in try #require(Symbol.named("plus.circle.fill")).layers {
    picture.append(contentsOf: layer.picture(color: .black, isMonochrome: true))
  }
  let placed = Picture(Layer(picture, transform: Affine.scale(64, 64).then(.translation(32, 32))))
  let bitmap = CPURenderer(threads: 1).render(placed, width: 64, height: 64)
  #expect(bitmap[32, 32].alpha == 0 && bitmap[44, 44].alpha == 1 && bitmap[2, 2].alpha == 0)
}

@Test func pathDataArcsFollowTheirFlags() {
  // A chord of 10 on a circle of radius 13 lies 12 from the centre, so the arcs rise 1 and 25.
  func middle(_ data: String) -> Point {
    var curves: [Cubic] = []
    BezierPath(pathData: data).forEachSegment { if case .cubic(let curve) = $0 { curves.append(curve) } }
    return curves[curves.count / 2].point(at: curves.count % 2 == 0 ? 0 : 0.5)
  }
  #expect(middle("M0 0a13 13 0 0110 0").distance(to: Point(5, -1)) < 0.01)
  #expect(middle("M0 0A13,13 0 1 0 1e1-0").distance(to: Point(5, 25)) < 0.01)
}
