// The loop over pixels, which the renderer calls. `ShaderProgram.Native` describes what it is given.

namespace brio {
struct Arguments {
  const float *numbers;
  const uint *const *images;

  struct Buffer {
    const float *start;
    template <class T> operator const T *() const { return reinterpret_cast<const T *>(start); }
  };

  template <int N> auto floats(int start) const { return build<N>([&](int i) { return numbers[start + i]; }); }
  half4 color(int start) const { return half4(floats<4>(start)); }
  // Three numbers: the image's place in the list, its width and its height.
  metal::texture2d<half> image(int start) const { return {images[int(numbers[start])], count(start + 1), count(start + 2)}; }
  // Two numbers: how far on the elements start, and how many there are.
  Buffer buffer(int start) const { return {numbers + count(start)}; }
  int count(int start) const { return int(numbers[start]); }
};

template <class Shade>
void shadeTiles(const float *frame, const uint *const *images, int x, int y, int count, uint *__restrict output, Shade shade) {
  const Arguments header{frame, images};
  const float2 across = header.floats<2>(0), down = header.floats<2>(2), origin = header.floats<2>(4);
  const SwiftUI::Layer layer{header.image(12), {header.floats<2>(6), header.floats<2>(8), header.floats<2>(10)}};
  const float dither = frame[15];
#pragma clang loop vectorize(enable) vectorize_width(BRIO_LANES) interleave(disable) unroll(disable)
  for (int i = 0; i < 16 * count; i++) {
    // Pixels come in tiles of four by four.
    const int column = 4 * (x + (i >> 4)) + (i & 3), row = 4 * y + (i >> 2 & 3);
    const float4 color = float4(shade((float(column) + 0.5f) * across + (float(row) + 0.5f) * down + origin, layer));
    // Bayer's matrix, by interleaving bits.
    const int crossed = column ^ row, rank = (crossed & 1) << 3 | (row & 1) << 2 | (crossed & 2) | (row & 2) >> 1;
    const float rounding = 0.5f + dither * (float(rank) - 7.5f) / 16;
    const float alpha = within(color.w, 0, 1);
    const auto level = [&](float value) { return int(within(value, 0, alpha) * 255 + rounding); };
    output[i] = level(color.x) | level(color.y) << 8 | level(color.z) << 16 | level(alpha) << 24;
  }
}
}
