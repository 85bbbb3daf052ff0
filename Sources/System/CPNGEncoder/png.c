#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "CPNGEncoder.h"

static void fail_silently(png_structp png, png_const_charp message) { png_longjmp(png, 1); }

static bool write_png(FILE *stream, const uint32_t *pixels, uint32_t width, uint32_t height, bool keeps_alpha) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail_silently, NULL);
  png_infop info = png_create_info_struct(png);
  if (info == NULL) {
    png_destroy_write_struct(&png, NULL);
    return false;
  }
  if (setjmp(png_jmpbuf(png)) != 0) {
    png_destroy_write_struct(&png, &info);
    return false;
  }
  png_init_io(png, stream);
  png_set_IHDR(png, info, width, height, 8, keeps_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  // On flat graphics, trying all five filters on each row costs far more time than it saves bytes.
  png_set_filter(png, 0, PNG_FILTER_SUB | PNG_FILTER_UP);
  png_set_compression_level(png, 4);
  png_write_info(png, info);
  if (!keeps_alpha) png_set_filler(png, 0, PNG_FILLER_AFTER);
  for (size_t row = 0; row < height; row++) png_write_row(png, (png_const_bytep)(pixels + row * width));
  png_write_end(png, NULL);
  png_destroy_write_struct(&png, &info);
  return true;
}

void *brio_encode_png(const uint32_t *pixels, uint32_t width, uint32_t height, bool keeps_alpha, size_t *size) {
  char *bytes = NULL;
  FILE *stream = open_memstream(&bytes, size);
  if (stream == NULL) return NULL;
  bool is_written = write_png(stream, pixels, width, height, keeps_alpha);
  if (fclose(stream) == 0 && is_written) return bytes;
  free(bytes);
  return NULL;
}
