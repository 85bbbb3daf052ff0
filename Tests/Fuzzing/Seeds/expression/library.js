var a = [3, 1, 2].sort((x, y) => x - y).map(function (n) { return Math.pow(n, 2) % 7; }).slice(0, 2);
let s = (12.5).toFixed(1) + 'abc'.substr(1, 2).repeat(2).padStart(8, '0') + (255).toString(16);
var m = s.replace(/(\d+)[a-c]{1,3}/g, '$1').split('.'); a.splice(1, 0, parseInt(m[0], 10) >> 1);
var $bm_rt = [a[0] + s.charCodeAt(3), new Array(3).fill(2).indexOf(2, 1)];
