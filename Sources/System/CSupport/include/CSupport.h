// What Swift cannot reach by itself: calls that glibc declares only as GNU extensions.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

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
