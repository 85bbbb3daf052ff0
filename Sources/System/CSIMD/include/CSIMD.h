// One-line vector operations for the kernels, which are written in Swift. Swift's own SIMD operators often fall apart
// into scalar code; these inline to single instructions. Each kernel target compiles this header for its own CPU tier.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#pragma clang diagnostic ignored "-Wpsabi"

/// The x86-64 level that this CPU runs: 4, 3, or 1 for anything else.
int brio_cpu_level(void);
/// How many cores this process may run on.
int brio_available_cores(void);

typedef float F16 __attribute__((ext_vector_type(16)));
typedef int32_t I16 __attribute__((ext_vector_type(16)));
typedef uint32_t U16 __attribute__((ext_vector_type(16)));
typedef uint32_t U8 __attribute__((ext_vector_type(8)));
typedef uint32_t U4 __attribute__((ext_vector_type(4)));
typedef uint16_t W32 __attribute__((ext_vector_type(32)));
typedef uint8_t B16 __attribute__((ext_vector_type(16)));
typedef uint8_t B32 __attribute__((ext_vector_type(32)));
typedef uint8_t B64 __attribute__((ext_vector_type(64)));

#define OP static inline __attribute__((always_inline))
#define SHUFFLE __builtin_shufflevector
#define CONVERT __builtin_convertvector
// Splits a 64-byte vector into the tier's registers.
#define PARTS(whole, part) union { whole all; part at[64 / sizeof(part)]; }

// Sixteen floats. Where an operand is NaN, min and max give the second.
OP F16 f_splat(float a) { return a; }
OP F16 f_add(F16 a, F16 b) { return a + b; }
OP F16 f_sub(F16 a, F16 b) { return a - b; }
OP F16 f_mul(F16 a, F16 b) { return a * b; }
OP F16 f_div(F16 a, F16 b) { return a / b; }
OP F16 f_min(F16 a, F16 b) { return a < b ? a : b; }
OP F16 f_max(F16 a, F16 b) { return a > b ? a : b; }
OP F16 f_abs(F16 a) { return __builtin_elementwise_abs(a); }
OP F16 f_sqrt(F16 a) { return __builtin_elementwise_sqrt(a); }
OP I16 f_less(F16 a, F16 b) { return a < b; }
OP I16 f_at_most(F16 a, F16 b) { return a <= b; }
OP F16 f_select(I16 mask, F16 a, F16 b) { return mask < 0 ? a : b; }
OP I16 f_truncate(F16 a) { return CONVERT(a, I16); }
OP F16 f_from_ints(I16 a) { return CONVERT(a, F16); }
OP F16 f_from_bits(I16 a) { return (F16)a; }
OP I16 f_to_bits(F16 a) { return (I16)a; }
OP F16 f_columns(void) { return (F16){0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3}; }
OP F16 f_rows(void) { return (F16){0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3}; }
OP F16 f_bayer(void) { return (F16){0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}; }
/// The last lane of `before`, and then all of `a` but its last.
OP F16 f_delay(F16 before, F16 a) { return SHUFFLE(before, a, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30); }
OP F16 f_last_column(F16 a) { return SHUFFLE(a, a, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15); }
/// Each lane, plus those before it in its row.
OP F16 f_sum_along_rows(F16 a) {
  a += SHUFFLE((F16)0, a, 3, 16, 17, 18, 7, 20, 21, 22, 11, 24, 25, 26, 15, 28, 29, 30);
  return a + SHUFFLE((F16)0, a, 2, 3, 16, 17, 6, 7, 20, 21, 10, 11, 24, 25, 14, 15, 28, 29);
}

// Sixteen 32-bit integers; also comparison results, where true is -1.
OP I16 i_splat(int32_t a) { return a; }
OP I16 i_add(I16 a, I16 b) { return (I16)((U16)a + (U16)b); }
OP I16 i_sub(I16 a, I16 b) { return (I16)((U16)a - (U16)b); }
OP I16 i_mul(I16 a, I16 b) { return (I16)((U16)a * (U16)b); }
OP I16 i_xor(I16 a, I16 b) { return a ^ b; }
OP I16 i_and(I16 a, I16 b) { return a & b; }
OP I16 i_or(I16 a, I16 b) { return a | b; }
OP I16 i_left(I16 a, int32_t count) { return (I16)((U16)a << count); }
OP I16 i_right(I16 a, int32_t count) { return (I16)((U16)a >> count); }
OP I16 i_min(I16 a, I16 b) { return a < b ? a : b; }
OP I16 i_max(I16 a, I16 b) { return a > b ? a : b; }
OP I16 i_less(I16 a, I16 b) { return a < b; }
OP I16 i_equal(I16 a, I16 b) { return a == b; }
OP int32_t i_greatest(I16 a) { return __builtin_reduce_max(a); }
OP int32_t i_sum(I16 a) { return (int32_t)__builtin_reduce_add((U16)a); }
OP I16 i_select(I16 mask, I16 a, I16 b) { return mask < 0 ? a : b; }
OP bool i_is_zero(I16 a) { return __builtin_reduce_or(a) == 0; }
OP bool i_all_negative(I16 a) { return __builtin_reduce_and(a) < 0; }
OP I16 i_load(const void *p) { I16 a; __builtin_memcpy(&a, p, 64); return a; }
OP void i_store(void *p, I16 a) { __builtin_memcpy(p, &a, 64); }
OP I16 i_from_bytes(B16 a) { return CONVERT(a, I16); }
OP B16 i_to_bytes(I16 a) { return CONVERT(a, B16); }
OP I16 i_evens(I16 a, I16 b) { return SHUFFLE(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30); }
OP I16 i_odds(I16 a, I16 b) { return SHUFFLE(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31); }
/// Rows 0 and 2, or 1 and 3, of two tiles. Applied twice, they transpose four tiles into four rows of pixels.
OP I16 i_even_rows(I16 a, I16 b) { return SHUFFLE(a, b, 0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27); }
OP I16 i_odd_rows(I16 a, I16 b) { return SHUFFLE(a, b, 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31); }

/// A tile made of four pixels from each of four places.
OP I16 i_load_rows(const void *p0, const void *p1, const void *p2, const void *p3) {
  U4 a, b, c, d;
  __builtin_memcpy(&a, p0, 16), __builtin_memcpy(&b, p1, 16), __builtin_memcpy(&c, p2, 16), __builtin_memcpy(&d, p3, 16);
  U8 top = SHUFFLE(a, b, 0, 1, 2, 3, 4, 5, 6, 7), bottom = SHUFFLE(c, d, 0, 1, 2, 3, 4, 5, 6, 7);
  return (I16)SHUFFLE(top, bottom, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/// For each lane, the lane of its own row that `columns` names.
OP I16 i_pick_columns(I16 a, I16 columns) {
#if defined(__AVX512F__)
  return (I16)_mm512_permutevar_ps((__m512)a, (__m512i)columns);
#elif defined(__AVX2__)
  PARTS(I16, __m256i) x = {a}, y = {columns};
  for (int i = 0; i < 2; i++) x.at[i] = (__m256i)_mm256_permutevar_ps((__m256)x.at[i], y.at[i]);
  return x.all;
#elif defined(__aarch64__)
  PARTS(I16, uint8x16_t) x = {a}, bytes = {(I16)((U16)columns * 0x04040404 + 0x03020100)};
  for (int i = 0; i < 4; i++) x.at[i] = vqtbl1q_u8(x.at[i], bytes.at[i]);
  return x.all;
#else
#define COLUMN(n) SHUFFLE(a, a, n, n, n, n, n + 4, n + 4, n + 4, n + 4, n + 8, n + 8, n + 8, n + 8, n + 12, n + 12, n + 12, n + 12)
  return (COLUMN(0) & (columns == 0)) | (COLUMN(1) & (columns == 1)) | (COLUMN(2) & (columns == 2)) | (COLUMN(3) & (columns == 3));
#endif
}

/// For each lane, the lane that `lanes` names, from 0 to 15.
OP I16 i_pick(I16 a, I16 lanes) {
#if defined(__AVX512F__)
  return (I16)_mm512_permutexvar_epi32((__m512i)lanes, (__m512i)a);
#elif defined(__AVX2__)
  PARTS(I16, __m256) x = {a}, y = {lanes}, isHigh = {i_left(lanes, 28)}, picked;
  for (int i = 0; i < 2; i++) {
    __m256i at = (__m256i)y.at[i];
    picked.at[i] = _mm256_blendv_ps(_mm256_permutevar8x32_ps(x.at[0], at), _mm256_permutevar8x32_ps(x.at[1], at), isHigh.at[i]);
  }
  return picked.all;
#elif defined(__aarch64__)
  PARTS(I16, uint8x16_t) x = {a}, bytes = {(I16)((U16)lanes * 0x04040404 + 0x03020100)};
  uint8x16x4_t table = {{x.at[0], x.at[1], x.at[2], x.at[3]}};
  for (int i = 0; i < 4; i++) x.at[i] = vqtbl4q_u8(table, bytes.at[i]);
  return x.all;
#else
  PARTS(I16, int32_t) x = {a};
  for (int i = 0; i < 16; i++) a[i] = x.at[lanes[i]];
  return a;
#endif
}

OP I16 i_gather(const uint32_t *base, I16 index) {
#if defined(__AVX512F__)
  return (I16)_mm512_i32gather_epi32((__m512i)index, base, 4);
#elif defined(__AVX2__)
  PARTS(I16, __m256i) x = {index};
  for (int i = 0; i < 2; i++) x.at[i] = _mm256_i32gather_epi32((const int *)base, x.at[i], 4);
  return x.all;
#else
  I16 a;
  for (int i = 0; i < 16; i++) a[i] = (int32_t)base[index[i]];
  return a;
#endif
}

/// The pixel at each index, and the one after it. Loading pairs beats AVX2's gather, and matches AVX-512's on AMD.
OP void i_gather_pairs(const uint32_t *base, I16 index, void *first, void *second) {
#if defined(__aarch64__)
  PARTS(I16, uint32x4_t) x, y;
#define PAIRS(i) vcombine_u32(vld1_u32(base + index[i]), vld1_u32(base + index[i + 1]))
  for (int i = 0; i < 4; i++) {
    uint32x4_t a = PAIRS(4 * i), b = PAIRS(4 * i + 2);
    x.at[i] = vuzp1q_u32(a, b), y.at[i] = vuzp2q_u32(a, b);
  }
  i_store(first, x.all), i_store(second, y.all);
#elif !defined(__SSE2__)
  i_store(first, i_gather(base, index)), i_store(second, i_gather(base + 1, index));
#else
  PARTS(I16, int32_t) at = {index};
  // Keeps the indices in memory, from which they are read faster than out of a register.
  __asm__("" : "+m"(at));
#define PAIRS(i) _mm_loadh_pi((__m128)_mm_loadl_epi64((const void *)(base + at.at[i])), (const void *)(base + at.at[i + 1]))
#if defined(__AVX2__)
  PARTS(I16, __m256) x, y;
  for (int i = 0; i < 2; i++) {
    __m256 a = _mm256_set_m128(PAIRS(8 * i + 4), PAIRS(8 * i)), b = _mm256_set_m128(PAIRS(8 * i + 6), PAIRS(8 * i + 2));
    x.at[i] = _mm256_shuffle_ps(a, b, 0x88), y.at[i] = _mm256_shuffle_ps(a, b, 0xDD);
  }
#else
  PARTS(I16, __m128) x, y;
  for (int i = 0; i < 4; i++) {
    __m128 a = PAIRS(4 * i), b = PAIRS(4 * i + 2);
    x.at[i] = _mm_shuffle_ps(a, b, 0x88), y.at[i] = _mm_shuffle_ps(a, b, 0xDD);
  }
#endif
  i_store(first, x.all), i_store(second, y.all);
#endif
}

// Thirty-two 16-bit words.
OP W32 w_splat(uint16_t a) { return a; }
OP W32 w_from_bits(I16 a) { return (W32)a; }
OP I16 w_to_bits(W32 a) { return (I16)a; }
OP W32 w_add(W32 a, W32 b) { return a + b; }
OP W32 w_sub(W32 a, W32 b) { return a - b; }
OP W32 w_mul(W32 a, W32 b) { return a * b; }
OP W32 w_and(W32 a, W32 b) { return a & b; }
OP W32 w_or(W32 a, W32 b) { return a | b; }
OP W32 w_left(W32 a, uint16_t count) { return a << count; }
OP W32 w_right(W32 a, uint16_t count) { return a >> count; }
OP W32 w_min(W32 a, W32 b) { return __builtin_elementwise_min(a, b); }
OP W32 w_load_bytes(const void *p) { B32 a; __builtin_memcpy(&a, p, 32); return CONVERT(a, W32); }
OP void w_store_bytes(void *p, W32 a) { B32 b = CONVERT(a, B32); __builtin_memcpy(p, &b, 32); }

/// The upper half of each product.
OP W32 w_mul_high(W32 a, W32 b) {
#if defined(__AVX512BW__)
  return (W32)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
#elif defined(__AVX2__)
  PARTS(W32, __m256i) x = {a}, y = {b};
  for (int i = 0; i < 2; i++) x.at[i] = _mm256_mulhi_epu16(x.at[i], y.at[i]);
  return x.all;
#elif defined(__SSE2__)
  PARTS(W32, __m128i) x = {a}, y = {b};
  for (int i = 0; i < 4; i++) x.at[i] = _mm_mulhi_epu16(x.at[i], y.at[i]);
  return x.all;
#elif defined(__aarch64__)
  PARTS(W32, uint16x8_t) x = {a}, y = {b};
  for (int i = 0; i < 4; i++) {
    uint32x4_t low = vmull_u16(vget_low_u16(x.at[i]), vget_low_u16(y.at[i])), high = vmull_high_u16(x.at[i], y.at[i]);
    x.at[i] = vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high));
  }
  return x.all;
#else
  typedef uint32_t U32 __attribute__((ext_vector_type(32)));
  return CONVERT((CONVERT(a, U32) * CONVERT(b, U32)) >> 16, W32);
#endif
}

/// Adds byte by byte, stopping at 255.
OP I16 b_add_saturating(I16 a, I16 b) { return (I16)__builtin_elementwise_add_sat((B64)a, (B64)b); }

/// A bit for each of the 64 bytes, which is set if the byte's top bit is.
OP uint64_t b_top_bits(I16 a) {
  typedef bool Bits __attribute__((ext_vector_type(64)));
  return __builtin_bit_cast(uint64_t, CONVERT((B64)a > 127, Bits));
}
