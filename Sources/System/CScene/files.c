// The program exports these, so the libraries that it loads call them in place of the C library's.
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "CScene.h"

static brio_file_observer _Atomic observer;
static char scene_library[PATH_MAX];

void brio_observe_files(const char *library, brio_file_observer new_observer) {
  snprintf(scene_library, sizeof scene_library, "%s", library);
  observer = new_observer;
}

/// Brio itself notes what it depends on, and more exactly.
static bool is_scene_code(const void *address) {
  Dl_info object;
  if (dladdr(address, &object) == 0 || object.dli_fname == NULL) return false;
  return strcmp(object.dli_fname, scene_library) == 0 || strstr(object.dli_fname, "/libFoundation") != NULL ||
         strstr(object.dli_fname, "/libswiftGlibc") != NULL;
}

static void note(const void *caller, int folder, const char *path, brio_file_use use) {
  static thread_local bool is_noting;
  brio_file_observer observe = observer;
  if (observe == NULL || is_noting || !is_scene_code(caller)) return;
  int error = errno;
  is_noting = true;
  char start[PATH_MAX] = "", whole[2 * PATH_MAX];
  if (path[0] != '/') {
    snprintf(whole, sizeof whole, folder == AT_FDCWD ? "/proc/self/cwd" : "/proc/self/fd/%d", folder);
    if (readlink(whole, start, sizeof start - 2) > 0) strcat(start, "/");
  }
  snprintf(whole, sizeof whole, "%s%s", start, path);
  observe(whole, use);
  is_noting = false;
  errno = error;
}

#define NOTE(folder, path, use) note(__builtin_return_address(0), folder, path, use)

/// The C library's function of a name.
#define ORIGINAL(name)                                \
  ({                                                  \
    static typeof(&name) _Atomic found;               \
    if (found == NULL) found = dlsym(RTLD_NEXT, #name); \
    (typeof(&name))found;                             \
  })

/// The mode is given only with flags that make a file.
#define MODE_AFTER(flags)                                                                                \
  ({                                                                                                     \
    va_list rest;                                                                                        \
    va_start(rest, flags);                                                                               \
    mode_t given = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, mode_t) : 0; \
    va_end(rest);                                                                                        \
    given;                                                                                               \
  })

static bool reads(int flags) { return (flags & O_ACCMODE) != O_WRONLY && (flags & (O_TRUNC | O_EXCL)) == 0; }

int open(const char *path, int flags, ...) {
  if (reads(flags)) NOTE(AT_FDCWD, path, brio_file_read);
  return ORIGINAL(open)(path, flags, MODE_AFTER(flags));
}

int openat(int folder, const char *path, int flags, ...) {
  if (reads(flags)) NOTE(folder, path, brio_file_read);
  return ORIGINAL(openat)(folder, path, flags, MODE_AFTER(flags));
}

FILE *fopen(const char *path, const char *mode) {
  if (mode[0] == 'r') NOTE(AT_FDCWD, path, brio_file_read);
  return ORIGINAL(fopen)(path, mode);
}

int stat(const char *path, struct stat *status) {
  NOTE(AT_FDCWD, path, brio_file_sought);
  return ORIGINAL(stat)(path, status);
}

int lstat(const char *path, struct stat *status) {
  NOTE(AT_FDCWD, path, brio_file_sought);
  return ORIGINAL(lstat)(path, status);
}

int access(const char *path, int mode) {
  NOTE(AT_FDCWD, path, brio_file_sought);
  return ORIGINAL(access)(path, mode);
}

DIR *opendir(const char *path) {
  NOTE(AT_FDCWD, path, brio_folder_listed);
  return ORIGINAL(opendir)(path);
}

FTS *fts_open(char *const *paths, int options, int (*compare)(const FTSENT **, const FTSENT **)) {
  for (char *const *path = paths; *path != NULL; path++) NOTE(AT_FDCWD, *path, brio_folder_walked);
  return ORIGINAL(fts_open)(paths, options, compare);
}
