/// Makes the photos of iOS 18 readable by libheif before 1.18.
///
/// They derive an HDR rendition, a `tmap` item, from the primary image, and tie each piece of metadata and each
/// auxiliary image to both. Old versions refuse a tie to two items, or to one of a kind that they do not know. Only the
/// primary image is wanted, so the other ties are taken out of the `iref` box (ISO/IEC 14496-12, 8.11.12).
enum HEIFReferences {
  private struct Box {
    let kind: String
    let whole: Range<Int>

    var content: Range<Int> { whole.lowerBound + 8..<whole.upperBound }
  }

  /// The file with every offset as it was. Nil if there is nothing to take out.
  static func keepingOnlyPrimary(_ bytes: [UInt8]) -> [UInt8]? {
    guard let meta = boxes(in: bytes[...]).first(where: { $0.kind == "meta" }),
      case let parts = boxes(in: bytes[meta.content].dropFirst(4)),
      let primary = parts.first(where: { $0.kind == "pitm" }),
      let list = parts.first(where: { $0.kind == "iref" }), list.content.count >= 4
    else { return nil }
    let primaryID = Int(bigEndianBytes: bytes[primary.content].dropFirst(4).prefix(4))
    let idSize = bytes[list.content.lowerBound] == 0 ? 2 : 4
    var kept = Array(bytes[list.content].prefix(4))
    for reference in boxes(in: bytes[list.content].dropFirst(4)) {
      let targets = bytes[reference.content].dropFirst(idSize + 2)
      let isToPrimary = stride(from: 0, to: targets.count, by: idSize).contains {
        Int(bigEndianBytes: targets.dropFirst($0).prefix(idSize)) == primaryID
      }
      if ["auxl", "cdsc", "thmb"].contains(reference.kind) {
        let source = Array(bytes[reference.content].prefix(idSize))
        if isToPrimary { kept += box(reference.kind, source + [0, 1] + .bigEndian(primaryID, count: idSize)) }
      } else if reference.kind != "dimg" || !isToPrimary {
        kept += bytes[reference.whole]
      }
    }
    let spare = list.content.count - kept.count
    guard spare >= 8 else { return nil }
    var result = bytes
    result.replaceSubrange(list.whole, with: box("iref", kept) + box("free", Array(repeating: 0, count: spare - 8)))
    return result
  }

  private static func boxes(in bytes: ArraySlice<UInt8>) -> [Box] {
    var (boxes, rest): ([Box], ArraySlice<UInt8>) = ([], bytes)
    while case let size = Int(bigEndianBytes: rest.prefix(4)), size >= 8, size <= rest.count, boxes.count < 10_000 {
      let kind = String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self)
      boxes.append(Box(kind: kind, whole: rest.startIndex..<rest.startIndex + size))
      rest = rest.dropFirst(size)
    }
    return boxes
  }

  private static func box(_ kind: String, _ content: [UInt8]) -> [UInt8] {
    .bigEndian(content.count + 8, count: 4) + Array(kind.utf8) + content
  }
}
