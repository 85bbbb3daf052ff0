#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "CSupport.h"

/// The signals by which a failed write would end the process. While they are blocked, the write returns an error.
static sigset_t write_signals(void) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGXFSZ);
  return signals;
}

static int spawn(char *const *arguments, int pipe_end, bool is_output, brio_child *child) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, pipe_end, is_output ? STDOUT_FILENO : STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, child->log, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, is_output ? STDIN_FILENO : STDOUT_FILENO, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);

  // In its own group the child misses the terminal's Ctrl-C, on which it would finish a short file and report success.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  sigset_t blocked = write_signals();
  posix_spawnattr_setsigmask(&attributes, &blocked);

  int error = posix_spawnp(&child->id, arguments[0], &files, &attributes, arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

int brio_memory_file(void) { return memfd_create("brio", MFD_CLOEXEC); }

int brio_spawn(char *const *arguments, bool reads_output, brio_child *child) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return errno;
  // The default of 64 KB takes fifty context switches a frame. If this is refused, the pipe is only slower.
  fcntl(ends[1], F_SETPIPE_SZ, 1 << 20);
  int own_end = ends[reads_output ? 0 : 1], child_end = ends[reads_output ? 1 : 0];
  child->pipe = own_end;
  child->log = brio_memory_file();
  int error = child->log < 0 ? errno : spawn(arguments, child_end, reads_output, child);
  close(child_end);
  if (error != 0) {
    close(child->pipe);
    if (child->log >= 0) close(child->log);
  }
  return error;
}

int brio_wait_for_exit(pid_t id) {
  siginfo_t info = {0};
  while (waitid(P_PID, id, &info, WEXITED | WNOWAIT) != 0) {
    // A process that ignores SIGCHLD is never told a status.
    if (errno != EINTR) return 0;
  }
  return info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
}

int brio_write_all(int descriptor, const void *bytes, size_t count) {
  sigset_t signals = write_signals(), before;
  pthread_sigmask(SIG_BLOCK, &signals, &before);
  int error = 0;
  for (size_t done = 0; done < count && error == 0;) {
    ssize_t written = write(descriptor, (const char *)bytes + done, count - done);
    if (written >= 0) {
      done += written;
    } else if (errno != EINTR) {
      error = errno;
    }
  }
  if (error == EPIPE || error == EFBIG) sigtimedwait(&signals, NULL, &(struct timespec){0});
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return error;
}
