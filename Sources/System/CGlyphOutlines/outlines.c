#include "CGlyphOutlines.h"

#include <ft2build.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

enum { most_axes = 64 };

// A library for each face, because faces of one library cannot be opened from two threads.
struct BrioFace {
  FT_Library library;
  FT_Face face;
};

typedef struct {
  BrioSegmentHandler handler;
  void *context;
} Sink;

BrioFace *brio_face_open(const char *path, int index, const float *axes, int axis_count) {
  BrioFace *result = calloc(1, sizeof *result);
  if (!result) return NULL;
  if (FT_Init_FreeType(&result->library) || FT_New_Face(result->library, path, index, &result->face)) {
    brio_face_close(result);
    return NULL;
  }
  if (axis_count > 0 && axis_count <= most_axes) {
    FT_Fixed coordinates[most_axes];
    for (int axis = 0; axis < axis_count; axis++) coordinates[axis] = (FT_Fixed)(axes[axis] * 65536.0);
    FT_Set_Var_Design_Coordinates(result->face, (FT_UInt)axis_count, coordinates);
  }
  return result;
}

void brio_face_close(BrioFace *face) {
  if (face->library) FT_Done_FreeType(face->library);
  free(face);
}

static int report(void *user, int count, const FT_Vector *a, const FT_Vector *b, const FT_Vector *c) {
  const Sink *sink = user;
  const BrioFontPoint points[3] = {{a->x, a->y}, {b->x, b->y}, {c->x, c->y}};
  sink->handler(sink->context, count, points);
  return 0;
}

static int move(const FT_Vector *to, void *user) { return report(user, 0, to, to, to); }
static int line(const FT_Vector *to, void *user) { return report(user, 1, to, to, to); }
static int quadratic(const FT_Vector *control, const FT_Vector *to, void *user) {
  return report(user, 2, control, to, to);
}
static int cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to, void *user) {
  return report(user, 3, first, second, to);
}

void brio_face_outline(BrioFace *face, unsigned glyph, long emboldening, BrioSegmentHandler handler, void *context) {
  if (FT_Load_Glyph(face->face, glyph, FT_LOAD_NO_SCALE) || face->face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return;
  FT_Outline *outline = &face->face->glyph->outline;
  if (emboldening > 0) {
    FT_Outline_Embolden(outline, emboldening);
    FT_Outline_Translate(outline, 0, -emboldening / 2);
  }
  const FT_Outline_Funcs steps = {move, line, quadratic, cubic, 0, 0};
  Sink sink = {handler, context};
  FT_Outline_Decompose(outline, &steps, &sink);
}
