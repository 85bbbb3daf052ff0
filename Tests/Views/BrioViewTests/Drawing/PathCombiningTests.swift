import Brio
import Testing

@Test func pathsCombineAsRegions() {
  let left = Path(CGRect(x: 0, y: 0, width: 20, height: 10))
  let right = Path(CGRect(x: 10, y: 0, width: 20, height: 10))
  let results = [left.union(right), left.intersection(right), left.subtracting(right), left.symmetricDifference(right)]
  let covered = results.map { path in [5.0, 15, 25].filter { path.contains(CGPoint(x: $0, y: 5)) } }
  #expect(covered == [[5, 15, 25], [15], [5], [5, 25]])
  var both = left
  both.addPath(right)
  #expect(both.contains(CGPoint(x: 15, y: 5)) && !both.normalized().contains(CGPoint(x: 15, y: 5)))
}
