function f(n) { return n < 2 ? n : f(n - 1) + 1; }
var o = { x: 1, y: [2] }, t = 0;
for (var i = 0; i < 3; i++) { switch (i) { case 1: continue; default: t += f(i); } }
for (const k in o) t++;
try { do { t--; } while (t > 2); throw `e${t}`; } catch (e) { t = e.length; } finally { o.y[3] = ~t; }
var $bm_rt = t;
