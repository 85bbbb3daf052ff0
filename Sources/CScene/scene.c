#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "CScene.h"

#define QUOTED(text) #text
#define EXPANDED_AND_QUOTED(name) QUOTED(name)

static const char stand_ins[] = {
#embed "../SwiftUI/StandIns.swift"
    , 0};

const char *brio_stand_ins(void) { return stand_ins; }

const char *brio_c_modules(void) { return EXPANDED_AND_QUOTED(BRIO_C_MODULES); }

void brio_prepare_scene_process(void) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  setvbuf(stdout, NULL, _IOLBF, 0);
}
