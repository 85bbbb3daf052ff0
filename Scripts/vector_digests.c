// Prints a digest of each vector operation's results on a fixed series of inputs, for comparing CPUs.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "CSIMD.h"

static uint64_t state;

static uint32_t next(void) { return (state = state * 6364136223846793005u + 1442695040888963407u) >> 32; }

#define MAKER(type, name, lane)                       \
  static type name(void) {                            \
    type vector;                                      \
    for (int i = 0; i < 16; i++) vector[i] = (lane);  \
    return vector;                                    \
  }
MAKER(I16, ints, (int32_t)next())
MAKER(I16, masks, next() % 16 == 0 ? 0 : -1)
MAKER(F16, floats, (int32_t)next() / 65536.0f)
MAKER(F16, floats_or_nan, next() % 4 == 0 ? NAN : (int32_t)next() / 65536.0f)

static I16 gathered_pairs(const uint32_t *table, I16 index) {
  I16 first, second;
  i_gather_pairs(table, index, &first, &second);
  return first ^ i_left(second, 1);
}

static B32 stored_bytes(W32 words) {
  B32 bytes;
  w_store_bytes(&bytes, words);
  return bytes;
}

#define DIGEST(expression)                                                                         \
  do {                                                                                             \
    uint64_t digest = 0;                                                                           \
    for (int round = 0; round < 2000; round++) {                                                   \
      I16 a = ints(), b = ints(), mask = masks();                                                  \
      F16 x = floats(), y = floats(), odd = floats_or_nan();                                       \
      W32 v = w_from_bits(a), w = w_from_bits(b);                                                  \
      typeof(expression) result = (expression);                                                    \
      unsigned char bytes[sizeof result];                                                          \
      memcpy(bytes, &result, sizeof result);                                                       \
      for (size_t i = 0; i < sizeof result; i++) digest = (digest ^ bytes[i]) * 1099511628211u;    \
    }                                                                                              \
    printf("%016llx %s\n", (unsigned long long)digest, #expression);                               \
  } while (0)

int main(void) {
  uint32_t table[257];
  for (int i = 0; i < 257; i++) table[i] = next();
  DIGEST(f_add(f_mul(x, y), f_sub(x, f_splat(y[0]))));
  DIGEST(f_div(x, f_sqrt(f_abs(y))));
  DIGEST(f_min(odd, x));
  DIGEST(f_max(odd, x));
  DIGEST(f_less(odd, x) + 2 * f_at_most(x, odd));
  DIGEST(f_select(a, x, f_from_ints(b)));
  DIGEST(f_truncate(x) ^ f_to_bits(f_from_bits(a)));
  DIGEST(f_last_column(x) + f_sum_along_rows(f_delay(x, y)) + f_columns() * f_rows() + f_bayer());
  DIGEST(i_add(i_mul(a, b), i_sub(a, i_splat(b[0]))));
  DIGEST(i_xor(i_and(i_left(a, 3), b), i_or(i_right(a, 7), b)));
  DIGEST(i_select(i_less(a, b), i_min(a, b >> 1), i_max(a, b >> 1)) + i_equal(a & 3, b & 3));
  DIGEST(i_greatest(a) ^ i_is_zero(~mask) ^ 2 * i_all_negative(mask));
  DIGEST(i_from_bytes(i_to_bytes(a)));
  DIGEST(i_evens(a, b) ^ i_left(i_odds(a, b), 1));
  DIGEST(i_even_rows(a, b) ^ i_left(i_odd_rows(a, b), 1));
  DIGEST(i_load_rows(table + (a[0] & 127), table + 9, table + 1, table + (b[0] & 127)) ^ i_load(table + (a[1] & 127)));
  DIGEST(i_pick_columns(a, b & 3));
  DIGEST(i_pick(a, b & 15) + i_sum(b));
  DIGEST(i_gather(table, a & 255));
  DIGEST(gathered_pairs(table, a & 255));
  DIGEST(w_add(w_mul(v, w), w_sub(v, w_splat(w[0]))));
  DIGEST(w_to_bits(w_or(w_and(w_left(v, 3), w), w_right(w_min(v, w), 5))));
  DIGEST(stored_bytes(w + w_load_bytes(table + (a[0] & 127))));
  DIGEST(w_mul_high(v, w));
  DIGEST(b_add_saturating(a, b));
  DIGEST(b_top_bits(a));
}
