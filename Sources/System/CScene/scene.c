#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "CScene.h"

#define QUOTED(text) #text
#define EXPANDED_AND_QUOTED(name) QUOTED(name)

static const char stand_ins[] = {
#embed "../../Apple/SwiftUI/StandIns.swift"
    , 0};

static const char app_stand_ins[] = {
#embed "../../Apple/SwiftUI/AppStandIns.swift"
    , 0};

const char *brio_app_stand_ins(void) { return app_stand_ins; }

const char *brio_stand_ins(void) { return stand_ins; }

const char *brio_c_modules(void) { return EXPANDED_AND_QUOTED(BRIO_C_MODULES); }

bool brio_contains(const void *bytes, size_t count, const char *part, size_t length) {
  return bytes != NULL && memmem(bytes, count, part, length) != NULL;
}

/// After a failed check's message, Swift lists the stack as bare addresses, which would only bury the message.
static ssize_t write_until_stack_trace(void *cookie, const char *text, size_t count) {
  static const char heading[] = "Current stack trace:";
  static bool has_started;
  if (count >= sizeof heading - 1 && memcmp(text, heading, sizeof heading - 1) == 0) has_started = true;
  return has_started ? (ssize_t)count : write(STDERR_FILENO, text, count);
}

void brio_end_with_parent(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void brio_prepare_scene_process(void) {
  brio_end_with_parent();
  setvbuf(stdout, NULL, _IOLBF, 0);
  FILE *errors = fopencookie(NULL, "w", (cookie_io_functions_t){.write = write_until_stack_trace});
  if (errors != NULL && setvbuf(errors, NULL, _IONBF, 0) == 0) stderr = errors;
}
