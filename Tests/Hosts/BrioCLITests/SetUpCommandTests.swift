import Fixtures
import Testing

@Suite struct DoctorTests {
  @Test func healthyMachinePasses() throws {
    let workspace = try Workspace()
    let outcome = try workspace.brio("doctor", launcher: ["env", "XDG_CACHE_HOME=" + workspace.folder.url.path])
    #expect(outcome.status == 0, "\(outcome.output)")
    #expect(outcome.output.split(separator: "\n").count { $0.hasPrefix("ok") } == 8)
  }

  @Test func eachFaultComesWithItsCure() throws {
    let outcome = try Workspace().brio("doctor", launcher: ["env", "PATH=/nowhere", "BRIO_CPU=v9"])
    #expect(outcome.status == 1)
    for cure in ["Unset it", "apt install ffmpeg", "swift.org/install", "apt install poppler-utils"] {
      #expect(outcome.output.split(separator: "\n").contains { $0.hasPrefix("FAILED") && $0.contains(cure) })
    }
  }
}

@Suite struct CompletionTests {
  static let cases = [
    ("brio ren", "render"), ("brio render in.json --shar", "--shard"), ("brio share --palette em", "ember"),
    ("brio completions z", "zsh"), ("brio play gallery:auro", "aurora"), ("brio info in.js", "in.json"),
  ]

  private func workspace(for shell: String) throws -> Workspace {
    let workspace = try Workspace()
    try workspace.folder.add("_brio", workspace.brio("completions " + shell).output)
    return workspace
  }

  @Test(arguments: cases) func bashCompletes(line: String, word: String) throws {
    let script = """
      source ./_brio; COMP_LINE=$0 COMP_POINT=${#0} COMP_WORDS=($0)
      _brio brio "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" 2>/dev/null; echo "${COMPREPLY[*]}"
      """
    #expect(try workspace(for: "bash").folder.run("bash -c", script, line) == Array((word + "\n").utf8))
  }

  @Test(arguments: cases) func fishCompletes(line: String, word: String) throws {
    let offers = try workspace(for: "fish").folder.run("fish --no-config -c", "source _brio; complete -C '\(line)'")
    #expect(String(decoding: offers.prefix { $0 != 9 && $0 != 10 }, as: UTF8.self).hasSuffix(word))
  }

  /// Zsh completes only at a terminal, which `zpty` gives it.
  @Test(arguments: cases) func zshCompletes(line: String, word: String) throws {
    let script = """
      zmodload zsh/zpty; zpty shell 'zsh -f -i'
      zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; brio() { print -r -- $@ >line; exit }'
      zpty -w shell "$0"$'\\t'
      while zpty -r shell _; do :; done; cat line
      """
    let typed = try workspace(for: "zsh").folder.run("timeout 170 zsh -f -c", script, line)
    #expect(String(decoding: typed, as: UTF8.self).hasSuffix(word + "\n"))
  }
}

@Suite struct LimitOptionTests {
  @Test(arguments: ["fileBytes=10", "nesting=2", "documentValues=5", "pixels=100", "animationFrames=3"])
  func lowerLimitRefusesByName(limit: String) throws {
    let outcome = try Workspace().brio("render in.json -o a.png --limit " + limit)
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("Limits." + limit.prefix { $0 != "=" }))
  }

  @Test func limitCountsForAScriptThatComesBeforeIt() throws {
    let workspace = try Workspace()
    try workspace.folder.add("taps.txt", "1 tap 10 10\n")
    #expect(
      try workspace.brio("info gallery:aurora --script taps.txt --limit fileBytes=5").errors.contains("fileBytes"))
  }

  @Test func batchHandsItsLimitsToEachJob() throws {
    let workspace = try Workspace()
    try workspace.folder.add("jobs.jsonl", #"{"input": "in.json", "output": "a.png"}"#)
    #expect(try workspace.brio("batch jobs.jsonl --limit pixels=100").errors.contains("Limits.pixels"))
  }

  @Test(arguments: ["pixel=5", "pixels=0", "nesting=100000", "pixels"]) func badLimitIsBadUsage(limit: String) throws {
    #expect(try Workspace().brio("info in.json --limit " + limit).status == 2)
  }
}
