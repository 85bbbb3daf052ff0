#pragma once

/// Has the allocator keep some freed memory for the next frame or job, since fresh pages are slow to touch.
void brio_keep_freed_memory(void);

/// The text of SwiftUI's StandIns.swift.
const char *_Nonnull brio_stand_ins(void);

/// The names of the C modules that Brio's Swift modules import, between colons.
const char *_Nonnull brio_c_modules(void);

/// Readies a process to run a scene: it ends with its parent, prints each line at once, and crashes with no core
/// dump or stack trace.
void brio_prepare_scene_process(void);
