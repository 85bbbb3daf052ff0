import BrioFiles
import CZlib

/// The numbered objects of a PDF 1.4 file, and the table that finds them.
struct PDFFile {
  private var objects: [[UInt8]] = []

  /// A number for an object that others refer to before it can be written.
  mutating func reserve() -> Int {
    objects.append([])
    return objects.count
  }

  /// Returns the reference to it.
  mutating func add(_ text: String, as number: Int? = nil) -> String {
    let number = number ?? reserve()
    objects[number - 1] = Array(text.utf8)
    return "\(number) 0 R"
  }

  mutating func add(stream: [UInt8], entries: String) throws -> String {
    var size: UInt = compressBound(UInt(stream.count))
    var packed: [UInt8] = Array(repeating: 0, count: Int(size))
    guard compress(&packed, &size, stream, UInt(stream.count)) == Z_OK else {
      throw BrioError(.outputFailed, "Cannot compress the PDF (out of memory); try a smaller size.")
    }
    let reference = add("<< \(entries) /Filter /FlateDecode /Length \(size) >>\nstream\n")
    objects[objects.count - 1] += packed.prefix(Int(size)) + "\nendstream".utf8
    return reference
  }

  func bytes(root: String) -> [UInt8] {
    // The comment's high bytes tell tools that the file is binary.
    var bytes: [UInt8] = Array("%PDF-1.4\n%ÿÿ\n".utf8)
    var table = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
    for (index, object) in objects.enumerated() {
      table += String(10_000_000_000 + bytes.count).dropFirst() + " 00000 n \n"
      bytes += Array("\(index + 1) 0 obj\n".utf8) + object + "\nendobj\n".utf8
    }
    return bytes
      + (table + "trailer\n<< /Size \(objects.count + 1) /Root \(root) >>\nstartxref\n\(bytes.count)\n%%EOF\n").utf8
  }
}
