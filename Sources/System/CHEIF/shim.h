#include <libheif/heif.h>

// Loads the codec plugins. Before 1.13 there is no such call, and the codecs are built in.
static inline void brio_heif_init(void) {
#if LIBHEIF_NUMERIC_VERSION >= 0x010D0000
  heif_init(NULL);
#endif
}
