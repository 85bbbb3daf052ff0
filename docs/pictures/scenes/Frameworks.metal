#include <metal_stdlib>
using namespace metal;

[[stitchable]] half4 rings(float2 position, float4 bounds) {
  float2 place = position / bounds.zw - 0.5;
  float wave = sin(28 * length(place) + 3 * atan2(place.y, place.x));
  return half4(mix(half3(0.2, 0.1, 0.5), half3(1, 0.6, 0.2), half(smoothstep(-0.6, 0.9, wave))), 1);
}
