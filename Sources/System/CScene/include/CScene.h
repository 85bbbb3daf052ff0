#pragma once

#include <stdbool.h>
#include <stddef.h>

/// Has the allocator keep some freed memory for the next frame or job, since fresh pages are slow to touch.
void brio_keep_freed_memory(void);

/// The bytes that are allocated and not yet freed.
size_t brio_memory_in_use(void);

/// The text of SwiftUI's StandIns.swift.
const char *_Nonnull brio_stand_ins(void);

/// The text of SwiftUI's AppStandIns.swift.
const char *_Nonnull brio_app_stand_ins(void);

/// The names of the C modules that Brio's Swift modules import, between colons.
const char *_Nonnull brio_c_modules(void);

/// Whether some bytes have a run of others in them.
bool brio_contains(const void *_Nullable bytes, size_t count, const char *_Nonnull part, size_t length);

/// Has this process killed when the one that started it ends, and crash with no core dump.
void brio_end_with_parent(void);

/// Readies a process to run a scene: it ends with its parent, prints each line at once, and crashes with no stack trace.
void brio_prepare_scene_process(void);

typedef enum __attribute__((enum_extensibility(closed))) : int {
  brio_file_read __attribute__((swift_name("read"))),
  brio_file_sought __attribute__((swift_name("sought"))),
  brio_folder_listed __attribute__((swift_name("listed"))),
  brio_folder_walked __attribute__((swift_name("walked"))),
} brio_file_use;

typedef void (*_Nullable brio_file_observer)(const char *_Nonnull path, brio_file_use use);

/// From now on, tells the observer of each path that a scene's library uses, by itself or through Foundation. The path
/// is absolute, and the call comes on the thread that uses it.
void brio_observe_files(const char *_Nonnull library, brio_file_observer observer);

/// Bounds the writable memory of this process, and of each that it starts.
void brio_limit_memory(size_t bytes);

/// Reads the bytes by which the linker tells a build of a program from any other, and returns how many there are.
size_t brio_build_id(const char *_Nonnull program, unsigned char *_Nonnull id, size_t most);
