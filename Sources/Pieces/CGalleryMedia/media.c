#include "CGalleryMedia.h"

static const unsigned char time_lapse[] = {
#embed "time-lapse.mp4"
};

const void *brio_time_lapse(void) { return time_lapse; }

size_t brio_time_lapse_size(void) { return sizeof time_lapse; }
