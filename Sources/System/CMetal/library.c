#include "CMetal.h"

// In the order in which they need one another.
static const char library[] = {
#embed "Library/vectors.metal.h"
    ,
#embed "Library/scalar_math.metal.h"
    ,
#embed "Library/functions.metal.h"
    ,
#embed "Library/matrices.metal.h"
    ,
#embed "Library/textures.metal.h"
    ,
#embed "Library/entry.metal.h"
    , 0};

const char *brio_metal_library(void) { return library; }
