// The gallery's video, built into the program so that it runs from anywhere.
#pragma once

#include <stddef.h>

/// The bytes of an MP4 file.
const void *brio_time_lapse(void);
size_t brio_time_lapse_size(void);
