// Metal's matrices, which are stored by columns.

namespace metal {
template <class T, int C, int R = C> struct matrix {
  using Column = vec<T, R>;
  using Row = vec<T, C>;

  Column columns[C];

  constexpr matrix() {}

  template <brio::Scalar S> constexpr explicit matrix(S diagonal) {
    for (int i = 0; i < C && i < R; i++) columns[i][i] = T(diagonal);
  }

  constexpr matrix(Column a, Column b) requires(C == 2) : columns{a, b} {}
  constexpr matrix(Column a, Column b, Column c) requires(C == 3) : columns{a, b, c} {}
  constexpr matrix(Column a, Column b, Column c, Column d) requires(C == 4) : columns{a, b, c, d} {}

  template <brio::Scalar... S>
    requires(sizeof...(S) == C * R)
  constexpr matrix(S... values) {
    int i = 0;
    ((columns[i / R][i % R] = T(values), i++), ...);
  }

  template <class U> constexpr explicit matrix(matrix<U, C, R> other) {
    for (int i = 0; i < C; i++) columns[i] = Column(other[i]);
  }

  constexpr Column &operator[](int index) { return columns[index]; }
  constexpr const Column &operator[](int index) const { return columns[index]; }

  template <class Make> static matrix byColumns(Make make) {
    matrix result;
    _Pragma("unroll") for (int i = 0; i < C; i++) result[i] = make(i);
    return result;
  }

  friend matrix operator+(matrix a, matrix b) { return byColumns([&](int i) { return a[i] + b[i]; }); }
  friend matrix operator-(matrix a, matrix b) { return byColumns([&](int i) { return a[i] - b[i]; }); }
  matrix operator-() const { return *this * -1; }
  template <brio::Scalar S> friend matrix operator*(matrix m, S s) { return byColumns([&](int i) { return m[i] * s; }); }
  template <brio::Scalar S> friend matrix operator*(S s, matrix m) { return m * s; }
  template <brio::Scalar S> friend matrix operator/(matrix m, S s) { return byColumns([&](int i) { return m[i] / s; }); }
  friend Row operator*(Column v, matrix m) { return brio::build<C>([&](int i) { return dot(v, m[i]); }); }
  friend Column operator*(matrix m, Row v) { return v * transpose(m); }

  template <int K> friend matrix<T, K, R> operator*(matrix a, matrix<T, K, C> b) {
    return matrix<T, K, R>::byColumns([&](int i) { return a * b[i]; });
  }

  friend Column &operator*=(Column &v, matrix m) { return v = v * m; }
  template <class Factor> matrix &operator*=(Factor factor) { return *this = *this * factor; }
  matrix &operator+=(matrix other) { return *this = *this + other; }
  matrix &operator-=(matrix other) { return *this = *this - other; }
};

template <class T, int C, int R> matrix<T, R, C> transpose(matrix<T, C, R> m) {
  return matrix<T, R, C>::byColumns([&](int row) { return brio::build<C>([&](int i) { return T(m[i][row]); }); });
}

template <class T> T determinant(matrix<T, 2> m) { return m[0].x * m[1].y - m[1].x * m[0].y; }
template <class T> T determinant(matrix<T, 3> m) { return dot(m[0], cross(m[1], m[2])); }

template <class T> T determinant(matrix<T, 4> m) {
  const auto minor = [&](int a, int b, int c) { return determinant(matrix<T, 3>(m[a].yzw, m[b].yzw, m[c].yzw)); };
  return m[0].x * minor(1, 2, 3) - m[1].x * minor(0, 2, 3) + m[2].x * minor(0, 1, 3) - m[3].x * minor(0, 1, 2);
}

#define BRIO_MATRIX(C, R) \
  typedef matrix<float, C, R> float##C##x##R, matrix_float##C##x##R; \
  typedef matrix<half, C, R> half##C##x##R;
#define BRIO_MATRICES(C) BRIO_MATRIX(C, 2) BRIO_MATRIX(C, 3) BRIO_MATRIX(C, 4)
BRIO_MATRICES(2) BRIO_MATRICES(3) BRIO_MATRICES(4)
}
