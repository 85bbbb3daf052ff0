// Metal's scalars and vectors, in C++20. The files of this folder are joined, and put before a scene's .metal file.
//
// A vector is a struct of scalars, not a SIMD register: clang then vectorises the loop over pixels, one pixel to a
// lane, which it does not do for a loop that already has vectors in it. For that, MetalCompiler has every function inlined.

typedef _Float16 half;
typedef unsigned char uchar, uint8_t;
typedef unsigned short ushort, uint16_t;
typedef unsigned int uint, uint32_t;
typedef unsigned long ulong, uint64_t, size_t;
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long int64_t, ptrdiff_t;

constexpr half operator""h(long double value) { return half(value); }
constexpr half operator""h(unsigned long long value) { return half(value); }

// There is one address space.
#define device
#define thread
#define threadgroup
#define constant const

namespace metal {
template <class T, int N> struct vec;
}

namespace brio {
template <class T> concept Scalar = __is_arithmetic(T) || __is_enum(T);

template <class T> struct Shape {
  using Element = T;
  static constexpr int width = 1;
};
template <class T, int N> struct Shape<metal::vec<T, N>> {
  using Element = T;
  static constexpr int width = N;
};
template <class T> using Element = typename Shape<T>::Element;
template <class T> constexpr int width = Shape<T>::width;
template <class T> concept Number = Scalar<Element<T>>;

// A scalar has the same value in every lane.
template <class T> constexpr auto lane(const T &value, int index) {
  if constexpr (width<T> == 1) return value;
  else return value[index];
}

// A scalar or a vector, from a function of the lane.
template <int N, class Make> constexpr auto build(Make make) {
  if constexpr (N == 1) return make(0);
  else if constexpr (N == 2) return metal::vec<decltype(make(0)), 2>(make(0), make(1));
  else if constexpr (N == 3) return metal::vec<decltype(make(0)), 3>(make(0), make(1), make(2));
  else return metal::vec<decltype(make(0)), 4>(make(0), make(1), make(2), make(3));
}

// The size and alignment are Metal's, so that a buffer of vectors reads the same.
template <class T, int N> struct Lanes;
template <class T> struct alignas(2 * sizeof(T)) Lanes<T, 2> { T x{}, y{}; };
template <class T> struct alignas(4 * sizeof(T)) Lanes<T, 3> { T x{}, y{}, z{}; };
template <class T> struct alignas(4 * sizeof(T)) Lanes<T, 4> { T x{}, y{}, z{}, w{}; };
}

// Swizzles are properties, so that reading one gives a real vector, from which templates can deduce.
#define BRIO_PROPERTY(Type, name, key) __declspec(property(get = get_##key, put = set_##key)) Type name;
#define BRIO_LANE(p, c) \
  constexpr T get_##p() const { return this->p; } \
  constexpr T set_##p(T value) { return this->p = value; } \
  BRIO_PROPERTY(T, c, p)
#define BRIO_SWIZZLE(M, key, colors, reads, writes) \
  constexpr Vec##M get_##key() const { return Vec##M reads; } \
  constexpr Vec##M set_##key(Vec##M value) { writes; return value; } \
  BRIO_PROPERTY(Vec##M, key, key) BRIO_PROPERTY(Vec##M, colors, key)
#define BRIO_SWIZZLE_4(p, c, q, d, r, e, s, f) \
  BRIO_SWIZZLE(4, p##q##r##s, c##d##e##f, (this->p, this->q, this->r, this->s), \
               (this->p = value.x, this->q = value.y, this->r = value.z, this->s = value.w))
#define BRIO_SWIZZLE_3(p, c, q, d, r, e) \
  BRIO_SWIZZLE(3, p##q##r, c##d##e, (this->p, this->q, this->r), (this->p = value.x, this->q = value.y, this->r = value.z)) \
  BRIO_SWIZZLE_4(p, c, q, d, r, e, x, r) BRIO_SWIZZLE_4(p, c, q, d, r, e, y, g) \
  BRIO_SWIZZLE_4(p, c, q, d, r, e, z, b) BRIO_SWIZZLE_4(p, c, q, d, r, e, w, a)
#define BRIO_SWIZZLE_2(p, c, q, d) \
  BRIO_SWIZZLE(2, p##q, c##d, (this->p, this->q), (this->p = value.x, this->q = value.y)) \
  BRIO_SWIZZLE_3(p, c, q, d, x, r) BRIO_SWIZZLE_3(p, c, q, d, y, g) \
  BRIO_SWIZZLE_3(p, c, q, d, z, b) BRIO_SWIZZLE_3(p, c, q, d, w, a)
#define BRIO_SWIZZLES(p, c) \
  BRIO_LANE(p, c) \
  BRIO_SWIZZLE_2(p, c, x, r) BRIO_SWIZZLE_2(p, c, y, g) BRIO_SWIZZLE_2(p, c, z, b) BRIO_SWIZZLE_2(p, c, w, a)

#define BRIO_ARITHMETIC(op) \
  friend constexpr vec operator op(vec a, vec b) { return brio::build<N>([&](int i) { return T(a[i] op b[i]); }); } \
  friend constexpr vec &operator op##=(vec &a, vec b) { return a = a op b; }
#define BRIO_COMPARISON(op) \
  friend constexpr vec<bool, N> operator op(vec a, vec b) { return brio::build<N>([&](int i) { return a[i] op b[i]; }); }
#define BRIO_PREFIX(op, Result) \
  constexpr vec<Result, N> operator op() const { return brio::build<N>([&](int i) { return Result(op(*this)[i]); }); }

namespace metal {
template <class T, int N> struct vec : brio::Lanes<T, N> {
  using Vec2 = vec<T, 2>;
  using Vec3 = vec<T, 3>;
  using Vec4 = vec<T, 4>;

  constexpr vec() {}
  template <brio::Scalar S> constexpr vec(S value) { assign<0>(value, value, value, value); }
  template <class U, int M> requires(M >= N) constexpr explicit vec(vec<U, M> other) { assign<0>(other); }
  template <brio::Number... Parts>
    requires(sizeof...(Parts) > 1 && (brio::width<Parts> + ...) == N)
  constexpr vec(Parts... parts) { assign<0>(parts...); }

  constexpr T operator[](int index) const {
    if constexpr (N > 3) if (index > 2) return this->w;
    if constexpr (N > 2) if (index > 1) return this->z;
    return index > 0 ? this->y : this->x;
  }

  constexpr T &operator[](int index) {
    if constexpr (N > 3) if (index > 2) return this->w;
    if constexpr (N > 2) if (index > 1) return this->z;
    return index > 0 ? this->y : this->x;
  }

  BRIO_SWIZZLES(x, r) BRIO_SWIZZLES(y, g) BRIO_SWIZZLES(z, b) BRIO_SWIZZLES(w, a)

  BRIO_ARITHMETIC(+) BRIO_ARITHMETIC(-) BRIO_ARITHMETIC(*) BRIO_ARITHMETIC(/) BRIO_ARITHMETIC(%)
  BRIO_ARITHMETIC(&) BRIO_ARITHMETIC(|) BRIO_ARITHMETIC(^) BRIO_ARITHMETIC(<<) BRIO_ARITHMETIC(>>)
  BRIO_COMPARISON(==) BRIO_COMPARISON(!=) BRIO_COMPARISON(<) BRIO_COMPARISON(>) BRIO_COMPARISON(<=) BRIO_COMPARISON(>=)
  BRIO_COMPARISON(&&) BRIO_COMPARISON(||)
  BRIO_PREFIX(+, T) BRIO_PREFIX(-, T) BRIO_PREFIX(~, T) BRIO_PREFIX(!, bool)

  constexpr vec &operator++() { return *this += 1; }
  constexpr vec &operator--() { return *this -= 1; }
  constexpr vec operator++(int) { vec old = *this; return ++*this, old; }
  constexpr vec operator--(int) { vec old = *this; return --*this, old; }

private:
  template <int Start, class Part, class... Rest> constexpr void assign(Part part, Rest... rest) {
    constexpr int end = Start + brio::width<Part>;
    if constexpr (Start <= 0) this->x = T(brio::lane(part, 0));
    if constexpr (Start <= 1 && end > 1) this->y = T(brio::lane(part, 1 - Start));
    if constexpr (N > 2 && Start <= 2 && end > 2) this->z = T(brio::lane(part, 2 - Start));
    if constexpr (N > 3 && end > 3) this->w = T(brio::lane(part, 3 - Start));
    if constexpr (end < N) assign<end>(rest...);
  }
};
}

#define BRIO_VECTOR(T, N) typedef metal::vec<T, N> T##N, packed_##T##N, vector_##T##N, simd_##T##N;
#define BRIO_VECTORS(T) BRIO_VECTOR(T, 2) BRIO_VECTOR(T, 3) BRIO_VECTOR(T, 4)
BRIO_VECTORS(bool) BRIO_VECTORS(char) BRIO_VECTORS(uchar) BRIO_VECTORS(short) BRIO_VECTORS(ushort)
BRIO_VECTORS(int) BRIO_VECTORS(uint) BRIO_VECTORS(long) BRIO_VECTORS(ulong) BRIO_VECTORS(half) BRIO_VECTORS(float)

template <class To, class From> constexpr To as_type(From value) { return __builtin_bit_cast(To, value); }

namespace metal {
using ::as_type;

template <class T, size_t N> struct array {
  T elements[N];

  constexpr T &operator[](size_t index) { return elements[index]; }
  constexpr const T &operator[](size_t index) const { return elements[index]; }
  constexpr const T *begin() const { return elements; }
  constexpr const T *end() const { return elements + N; }
  constexpr size_t size() const { return N; }
};
}
