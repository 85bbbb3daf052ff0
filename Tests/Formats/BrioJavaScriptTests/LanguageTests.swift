import BrioJavaScript
import Testing

/// The results are those of Node.js.
private let scripts: [(String, String)] = [
  (#"1 + 2 * 3 ** 2 - 8 / 4 % 3"#, "17"),
  (
    #"[1 < 2, "10" < "9", "10" < 9, null == undefined, null == 0, "1" == 1, "1" === 1, NaN != NaN].join()"#,
    "true,true,false,true,false,true,false,true"
  ),
  (
    #"[5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 31, -16 >> 2, -16 >>> 28, 2 ** 32 + 5 | 0].join()"#, "1,7,6,-6,-2147483648,-4,15,5"
  ),
  (
    #"["a" + 1, 1 + null, "3" * "4", true + true, +"", +"1e3", +"0x1f", +"1px", 1 / 0].join()"#,
    "a1,1,12,2,0,1000,31,NaN,Infinity"
  ),
  (
    #"[0.1 + 0.2, 1e21, 1e-7, 123456789e12, 0.000001, -1.5e-9, 2 ** 53].join(" ")"#,
    "0.30000000000000004 1e+21 1e-7 123456789000000000000 0.000001 -1.5e-9 9007199254740992"
  ),
  (
    #"[2.5.toFixed(0), 1.005.toFixed(2), 0.125.toFixed(2), (-1.5).toFixed(3), 255..toString(16), 3.14159.toPrecision(3)].join()"#,
    "3,1.00,0.13,-1.500,ff,3.14"
  ),
  (
    #"[1234567.891.toLocaleString("en-US"), parseInt("12px"), parseInt("ff", 16), parseFloat(" 1.5e2x"), Number("")].join(" ")"#,
    "1,234,567.891 12 255 150 0"
  ),
  (
    #"[Math.round(-2.5), Math.round(2.5), Math.max(), Math.min(3, "1"), Math.hypot(3, 4), Math.sign(-3)].join()"#,
    "-2,3,-Infinity,1,5,-1"
  ),
  (#"var i = 1, j = i++ + ++i; i += 2; [i, j].join()"#, "5,4"),
  (
    #"[typeof missing, typeof null, typeof [], typeof Math.abs, typeof (() => 1), void 0, 0 || "b", 0 ?? 1, 1 && 2].join()"#,
    "undefined,object,object,function,function,,b,0,2"
  ),
  (#"f(5); function f(n) { return n < 2 ? 1 : n * f(n - 1) }"#, "120"),
  (#"function counter() { var n = 0; return () => ++n } var c = counter(); c(); c() + counter()()"#, "3"),
  (#"var made = []; for (let i = 0; i < 3; i++) made.push(() => i); made.map(f => f()).join()"#, "0,1,2"),
  (#"let a = 1; { let a = 2; var b = a } [a, b].join()"#, "1,2"),
  (
    #"const [x, y = 5, ...rest] = [1, undefined, 3, 4], { p, q: r } = { p: 6, q: 7 }; [x, y, rest.length, p, r].join()"#,
    "1,5,2,6,7"
  ),
  (#"function f(a, b = 2) { return arguments.length + a + b } f(1) + f(...[1, 1]) + f.apply(null, [0, 0, 0])"#, "11"),
  (
    #"var s = ""; a: for (var i = 0; i < 4; i++) { for (;;) { if (i == 1) continue a; if (i == 3) break a; break } s += i } s"#,
    "02"
  ),
  (
    #"var s = "", n = 0; do s += n; while (++n < 3); for (var k in { u: 1, v: 2 }) s += k; for (const v of [8, 9]) s += v; s"#,
    "012uv89"
  ),
  (
    #"var s = ""; for (var n of [1, 3, 9]) switch (n) { case 1: s += "a"; case 2: s += "b"; break; default: s += "d"; case 3: s += "c" } s"#,
    "abcdc"
  ),
  (#"var s = ""; try { try { throw { code: 4 } } finally { s += "f" } } catch (e) { s += e.code } s"#, "f4"),
  (#"try { null.x } catch (e) { e instanceof Error }"#, "true"),
  (
    #"function P(x) { this.x = x } P.prototype.twice = function () { return 2 * this.x }; var p = new P(4); [p.twice(), p instanceof P].join()"#,
    "8,true"
  ),
  (
    #"var o = { a: 1, b() { return this.a } }; o.c = 2; delete o.c; [o.b(), "c" in o, Object.keys(o)].join()"#,
    "1,false,a,b"
  ),
  (#"with ({ w: 3 }) w * 2"#, "6"),
  (#"var n = 2; `${n} and ${`${n + 1}`}{${{ a: 1 }.a}}\u0041\x42`"#, "2 and 3{1}AB"),
  (#"var n = 3; eval("n * 2") /* a comment */ // another"#, "6"),
  (
    #"var a = [3, 1, 10]; a[4] = 2; a.length = 3; [a.slice().sort(), a.sort((p, q) => q - p), a.indexOf(1)].join(" ")"#,
    "1,10,3 10,3,1 2"
  ),
  (
    #"var a = [1, 2, 3, 4]; [a.splice(1, 2, 9), a.shift(), a.unshift(0), a.concat([5], 6).reverse(), a.slice(-1)].join(" ")"#,
    "2,3 1 3 6,5,4,9,0 4"
  ),
  (#"[1, 2, 3, 4].filter(n => n % 2).map((n, i) => n + i).reduce((s, n) => s * 10 + n, 7)"#, "714"),
  (
    #"var s = "Hello, world"; [s.length, s[1], s.substr(-5, 3), s.substring(5, 1), s.slice(-3), s.lastIndexOf("o")].join("|")"#,
    "12|e|wor|ello|rld|8"
  ),
  (
    #"["a b c".split(" "), "abc".split(""), ",a,".split(",").length, "".split(",").length, "7".padStart(3, "0"), " x ".trim().repeat(2)].join("|")"#,
    "a,b,c|a,b,c|3|1|007|xx"
  ),
  (
    #""1234567".replace(/\B(?=(\d{3})+(?!\d))/g, ",") + "Ada Byron".replace(/(\w+) (\w+)/, "$2, $1")"#,
    "1,234,567Byron, Ada"
  ),
  (
    #"["a1b22".match(/\d+/g), /^A.*?c$/i.test("abc"), "a\rb\nc".split(/[\r\n]/), "aXa".replace("a", m => m + m), /(a*)*b/.test("aa")].join("|")"#,
    "1,22|true|a,b,c|aaXa|false"
  ),
  (#"(function () { return Array.prototype.slice.call(arguments, 1) })(1, 2, 3)"#, "2,3"),
  (#"var a = 8, g = 2; a / 2 / g"#, "2"),
]

@Test(arguments: scripts)
func scriptGivesWhatJavaScriptSpecifies(source: String, result: String) throws {
  #expect(try run(source) == result)
}

@Test(arguments: [
  ("[1, 2] + [10, 20, 30]", "11,22,30"), ("[1, 2] - 1", "0,2"), ("2 * [1, 2] / 4", "0.5,1"), ("-[1, 2]", "-1,-2"),
  ("[1, 2] + 'px'", "1,2px"),
])
func arraysAreVectors(source: String, result: String) throws {
  #expect(try run(source) == result)
}

@Test func lineBreaksEndStatementsAndAreCounted() throws {
  #expect(try run("a = 1\rb = 2\r\nif (a > b) a else b") == "2")
  #expect(#expect(throws: JSError.self) { try run("1\r\n/* \n */\nmissing") }?.line == 4)
}

@Test(arguments: ["1 +", "var 1", "f(", "'open", "`${1", "a b", "/(/", "const a = 1; a = 2", "1()", "{", "1 = 2", "@"])
func faultyScriptIsAnError(source: String) {
  #expect(throws: JSError.self) { try run(source) }
}
