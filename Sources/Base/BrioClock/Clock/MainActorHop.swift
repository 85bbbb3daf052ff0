import Dispatch
import Foundation

private let mainQueueKey: DispatchSpecificKey<Bool> = {
  let key = DispatchSpecificKey<Bool>()
  DispatchQueue.main.setSpecific(key: key, value: true)
  return key
}()

/// On Linux the main queue may be drained by any thread, so the thread alone does not tell.
package var isOnMainActor: Bool { DispatchQueue.getSpecific(key: mainQueueKey) ?? Thread.isMainThread }

/// For SwiftUI's calls that are not isolated, yet belong on the main actor: runs at once if there, or else soon.
package func onMainActor(_ body: @escaping @MainActor () -> Void) {
  if isOnMainActor { MainActor.assumeIsolated(body) } else { DispatchQueue.main.async(execute: body) }
}
