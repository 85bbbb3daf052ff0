// What Swift cannot reach by itself: libpng's setjmp, and calls that glibc declares only as GNU extensions.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/// Encodes straight RGBA pixels as an sRGB PNG. Returns memory that the caller frees, or null if there is none left.
void *brio_encode_png(const uint32_t *pixels, uint32_t width, uint32_t height, bool keeps_alpha, size_t *size);

typedef struct {
  pid_t id;
  /// A pipe to its standard input, or else from its standard output.
  int pipe;
  /// A file in memory that gathers its standard error. Unlike a pipe, it never fills up and stalls the child.
  int log;
} brio_child;

/// Starts a program from the PATH, with no shell and in a process group of its own. Returns 0 or an errno value.
int brio_spawn(char *const *arguments, bool reads_output, brio_child *child);

/// Opens an empty file that has no name and lives in memory. Returns -1 and sets errno if it cannot.
int brio_memory_file(void);

/// Waits until the child ends, but leaves it to be reaped, so that its id cannot yet pass to another process.
/// Returns its exit status, or minus the signal that ended it.
int brio_wait_for_exit(pid_t id);

/// Writes all the bytes. Returns 0 or an errno value, and raises neither SIGPIPE nor SIGXFSZ.
int brio_write_all(int descriptor, const void *bytes, size_t count);
