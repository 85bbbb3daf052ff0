#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <unistd.h>

#include "CScene.h"

#define READ(value, place) (pread(file, &value, sizeof value, (off_t)(place)) == sizeof value)

static size_t find_note(int file, unsigned char *id, size_t most) {
  ElfW(Ehdr) header;
  ElfW(Phdr) segment;
  ElfW(Nhdr) note;
  if (!READ(header, 0)) return 0;
  for (int index = 0; index < header.e_phnum && READ(segment, header.e_phoff + index * sizeof segment); index++) {
    if (segment.p_type != PT_NOTE) continue;
    size_t place = segment.p_offset;
    while (place < segment.p_offset + segment.p_filesz && READ(note, place)) {
      place += sizeof note + (note.n_namesz + 3) / 4 * 4;
      if (note.n_type == NT_GNU_BUILD_ID && note.n_namesz == 4 && note.n_descsz <= most) {
        return pread(file, id, note.n_descsz, (off_t)place) == note.n_descsz ? note.n_descsz : 0;
      }
      place += (note.n_descsz + 3) / 4 * 4;
    }
  }
  return 0;
}

size_t brio_build_id(const char *program, unsigned char *id, size_t most) {
  int file = open(program, O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  size_t count = find_note(file, id, most);
  close(file);
  return count;
}
