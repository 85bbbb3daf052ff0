#define _GNU_SOURCE
#include "CScene.h"

#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>

void brio_keep_freed_memory(void) {
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
  mallopt(M_TOP_PAD, 1 << 20);
  // By default each new thread gets a heap of its own, and cannot use what the others have freed.
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) mallopt(M_ARENA_MAX, CPU_COUNT(&cores));
}

size_t brio_memory_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

void brio_limit_memory(size_t bytes) { setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}); }
