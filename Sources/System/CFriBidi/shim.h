#include <fribidi/fribidi.h>
#include <stdlib.h>

// FriBidi's types are enumerations or integers depending on how it was built, so Swift is given plain ones.
// Fills in a level for each scalar and returns whether the paragraph runs from right to left.
static inline int brio_embedding_levels(const uint32_t *scalars, int count, signed char *levels) {
  FriBidiCharType *types = (FriBidiCharType *)calloc(count, sizeof *types);
  FriBidiBracketType *brackets = (FriBidiBracketType *)calloc(count, sizeof *brackets);
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (types && brackets) {
    fribidi_get_bidi_types(scalars, count, types);
    fribidi_get_bracket_types(scalars, count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels)) direction = FRIBIDI_PAR_ON;
  }
  free(types);
  free(brackets);
  return FRIBIDI_IS_RTL(direction) != 0;
}
