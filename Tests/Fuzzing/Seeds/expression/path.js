var p = thisComp.layer(1).content('P').path, r = thisComp.layer(2).sourceRectAtTime(0, false);
var $bm_rt = createPath([p.pointOnPath(0.3), p.tangentOnPath(0.5), [r.width, thisComp.marker.key(1).time]], [], [], true);
