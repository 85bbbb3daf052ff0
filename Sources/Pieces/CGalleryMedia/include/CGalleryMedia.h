// The gallery's video and its pieces' source, built into the program so that it runs from anywhere.
#pragma once

#include <stddef.h>

/// The bytes of an MP4 file.
const void *brio_time_lapse(void);
size_t brio_time_lapse_size(void);

/// The text of one of BrioKit's portable files, by its name without the extension. Null for any other.
const char *brio_piece_text(const char *name);
