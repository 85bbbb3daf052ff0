#pragma once

/// The text of Metal's library of functions, as Brio has it.
const char *_Nonnull brio_metal_library(void);
