seedRandom(3, true); posterizeTime(5);
var w = wiggle(2, 10, 2, 0.5), k = numKeys > 0 ? nearestKey(time).index : 1;
var v = add(mul(velocityAtTime(0.2), 0.1), thisComp.layer('A').toComp([1, 2]));
var $bm_rt = sum(loopOut('pingpong', 1), [ease(time, 0, 1, 0, effect('S')(1)) + random(4), noise(key(k).time) + w[0] + v[1] + smooth(0.2, 5)[0]]);
