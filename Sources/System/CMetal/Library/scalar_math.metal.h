// The elementary functions, from their series. The C library's cannot be vectorised, and differ between machines.

#define M_E_F 2.718281828459045f
#define M_LOG2E_F 1.4426950408889634f
#define M_LOG10E_F 0.4342944819032518f
#define M_LN2_F 0.6931471805599453f
#define M_LN10_F 2.302585092994046f
#define M_PI_F 3.141592653589793f
#define M_PI_2_F 1.5707963267948966f
#define M_PI_4_F 0.7853981633974483f
#define M_1_PI_F 0.3183098861837907f
#define M_2_PI_F 0.6366197723675814f
#define M_2_SQRTPI_F 1.1283791670955126f
#define M_SQRT2_F 1.4142135623730951f
#define M_SQRT1_2_F 0.7071067811865476f
#define M_E_H half(M_E_F)
#define M_LOG2E_H half(M_LOG2E_F)
#define M_LOG10E_H half(M_LOG10E_F)
#define M_LN2_H half(M_LN2_F)
#define M_LN10_H half(M_LN10_F)
#define M_PI_H half(M_PI_F)
#define M_PI_2_H half(M_PI_2_F)
#define M_PI_4_H half(M_PI_4_F)
#define M_1_PI_H half(M_1_PI_F)
#define M_2_PI_H half(M_2_PI_F)
#define M_2_SQRTPI_H half(M_2_SQRTPI_F)
#define M_SQRT2_H half(M_SQRT2_F)
#define M_SQRT1_2_H half(M_SQRT1_2_F)
#define MAXFLOAT __FLT_MAX__
#define FLT_MAX __FLT_MAX__
#define FLT_MIN __FLT_MIN__
#define FLT_EPSILON __FLT_EPSILON__
#define MAXHALF __FLT16_MAX__
#define HALF_MAX __FLT16_MAX__
#define HALF_MIN __FLT16_MIN__
#define HALF_EPSILON __FLT16_EPSILON__
#define INFINITY __builtin_inff()
#define HUGE_VALF __builtin_inff()
#define NAN __builtin_nanf("")
#define INT_MAX __INT_MAX__
#define INT_MIN (-__INT_MAX__ - 1)
#define UINT_MAX 0xFFFFFFFFu

namespace brio {
inline float polynomial(float, float last) { return last; }
template <class... Rest> float polynomial(float x, float first, Rest... rest) { return first + x * polynomial(x, rest...); }

// These two, like Metal's, pass over a NaN.
inline float least(float a, float b) { return __builtin_fminf(a, b); }
inline float most(float a, float b) { return __builtin_fmaxf(a, b); }
// A NaN becomes the lower bound.
inline float within(float x, float low, float high) { return x > low ? (x < high ? x : high) : low; }

// sin(x + turns * π). The half turns are taken off in double precision, since hashes take sines of large numbers.
inline float sine(float x, float turns) {
  const double pi = 3.14159265358979323846L, rounder = 6755399441055744.0L;
  const double shifted = double(x) * (1 / pi) + double(turns) + rounder;
  const float rest = float(double(x) - (shifted - rounder - double(turns)) * pi);
  const float value =
      rest * polynomial(rest * rest, 1.f, -1.f / 6, 1.f / 120, -1.f / 5040, 1.f / 362880, -1.f / 39916800, 1.f / 6227020800);
  return as_type<float>(as_type<uint>(within(value, -1, 1)) ^ uint(as_type<ulong>(shifted)) << 31);
}

inline float exp2(float x) {
  const float bounded = within(x, -152, 129), whole = __builtin_floorf(bounded + 0.5f);
  const float rest = polynomial((bounded - whole) * M_LN2_F, 1.f, 1.f, 1.f / 2, 1.f / 6, 1.f / 24, 1.f / 120, 1.f / 720, 1.f / 5040);
  // In two steps, each of which is a normal number.
  const int first = int(whole) >> 1, second = int(whole) - first;
  return x == x ? rest * as_type<float>((first + 127) << 23) * as_type<float>((second + 127) << 23) : x;
}

// Numbers below the normal range count as zero, as on Apple's GPUs.
inline float log2(float x) {
  const int exponent = (as_type<int>(x) - as_type<int>(M_SQRT1_2_F)) >> 23;
  const float mantissa = as_type<float>(as_type<int>(x) - (exponent << 23)), s = (mantissa - 1) / (mantissa + 1);
  const float value = float(exponent) + 2 * M_LOG2E_F * s * polynomial(s * s, 1.f, 1.f / 3, 1.f / 5, 1.f / 7, 1.f / 9);
  return x >= FLT_MIN ? (x < INFINITY ? value : x) : x >= 0 ? -INFINITY : NAN;
}

inline float pow(float x, float y) {
  if (__builtin_constant_p(y) && y == 2) return x * x;
  const float size = y == 0 ? 1 : exp2(y * log2(__builtin_fabsf(x)));
  const float halves = y / 2 - __builtin_floorf(y / 2);
  return x >= 0 || halves == 0 ? size : halves == 0.5f ? -size : NAN;
}

inline float atan2(float y, float x) {
  const float across = __builtin_fabsf(x), up = __builtin_fabsf(y);
  const float low = up < across ? up : across, high = up < across ? across : up;
  // Within 22.5 degrees of an axis or of a diagonal, the series is short.
  const bool isDiagonal = low > 0.41421356f * high;
  const float t = high == 0 ? 0 : isDiagonal ? (low - high) / (low + high) : low / high;
  float angle = t * polynomial(t * t, 1.f, -1.f / 3, 1.f / 5, -1.f / 7, 1.f / 9, -1.f / 11, 1.f / 13, -1.f / 15);
  angle += isDiagonal ? M_PI_4_F : 0;
  angle = up > across ? M_PI_2_F - angle : angle;
  return __builtin_copysignf(x < 0 ? M_PI_F - angle : angle, y);
}

inline float exp(float x) { return exp2(x * M_LOG2E_F); }
inline float log(float x) { return log2(x) * M_LN2_F; }
inline float root(float x) { return __builtin_sqrtf(x); }
}
