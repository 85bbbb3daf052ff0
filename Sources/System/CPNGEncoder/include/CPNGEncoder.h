// libpng reports errors with setjmp, which Swift cannot call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Encodes straight RGBA pixels as an sRGB PNG. Returns memory that the caller frees, or null if there is none left.
void *brio_encode_png(const uint32_t *pixels, uint32_t width, uint32_t height, bool keeps_alpha, size_t *size);
