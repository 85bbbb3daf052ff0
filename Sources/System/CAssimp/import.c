// Assimp crashes and exhausts memory on some damaged files, so it runs in a process of its own. It is loaded on first
// use, since linking it would add milliseconds to every start.
#define _GNU_SOURCE
#include "CAssimp.h"

#ifdef BRIO_MODELS
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Only the child sets these.
static const BrioModelFile *table;
static size_t table_count;
static unsigned char pending[1 << 16];
static size_t pending_count;

static void flush(void) {
  for (size_t done = 0; done < pending_count;) {
    ssize_t written = write(STDOUT_FILENO, pending + done, pending_count - done);
    if (written <= 0) _exit(1);
    done += written;
  }
  pending_count = 0;
}

static void put(const void *bytes, size_t size) {
  for (size_t index = 0; index < size; index++) {
    if (pending_count == sizeof pending) flush();
    pending[pending_count++] = ((const unsigned char *)bytes)[index];
  }
}

static void put_word(uint32_t word) { put(&word, sizeof word); }

static void put_block(const void *bytes, size_t size) {
  if (!bytes) size = 0;
  if (size > UINT32_MAX) _exit(1);
  put_word(size);
  put(bytes, size);
}

static void put_material(const struct aiMaterial *material) {
  put_word(material->mNumProperties);
  for (unsigned index = 0; index < material->mNumProperties; index++) {
    const struct aiMaterialProperty *property = material->mProperties[index];
    put_block(property->mKey.data, property->mKey.length);
    put_word(property->mSemantic);
    put_word(property->mIndex);
    put_block(property->mData, property->mDataLength);
  }
}

/// Gives a mesh the shape of its morph targets' default weights. Assimp has added the mesh to each target.
static void morph(const struct aiMesh *mesh, bool normals) {
  float *values = (float *)(normals ? mesh->mNormals : mesh->mVertices);
  for (size_t index = 0; values && index < 3 * (size_t)mesh->mNumVertices; index++) {
    float base = values[index];
    for (unsigned number = 0; number < mesh->mNumAnimMeshes; number++) {
      const struct aiAnimMesh *target = mesh->mAnimMeshes[number];
      const float *moved = (const float *)(normals ? target->mNormals : target->mVertices);
      if (moved && target->mNumVertices == mesh->mNumVertices) values[index] += target->mWeight * (moved[index] - base);
    }
  }
}

static void put_mesh(const struct aiMesh *mesh) {
  size_t count = mesh->mNumVertices;
  morph(mesh, false);
  morph(mesh, true);
  put_word(mesh->mMaterialIndex);
  put_block(mesh->mVertices, count * sizeof *mesh->mVertices);
  put_block(mesh->mNormals, count * sizeof *mesh->mNormals);
  put_block(mesh->mColors[0], count * sizeof **mesh->mColors);
  put_word(AI_MAX_NUMBER_OF_TEXTURECOORDS);
  for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS; set++)
    put_block(mesh->mTextureCoords[set], count * sizeof **mesh->mTextureCoords);
  uint32_t triangles = 0;
  for (unsigned face = 0; face < mesh->mNumFaces; face++) triangles += mesh->mFaces[face].mNumIndices == 3;
  put_word(mesh->mNumFaces - triangles);
  put_word(12 * triangles);
  for (unsigned face = 0; face < mesh->mNumFaces; face++)
    if (mesh->mFaces[face].mNumIndices == 3) put(mesh->mFaces[face].mIndices, 12);
}

static void put_node(const struct aiNode *node) {
  put_block(&node->mTransformation, sizeof node->mTransformation);
  put_block(node->mMeshes, node->mNumMeshes * sizeof *node->mMeshes);
  put_word(node->mNumChildren);
  for (unsigned index = 0; index < node->mNumChildren; index++) put_node(node->mChildren[index]);
}

static void put_scene(const struct aiScene *scene) {
  _Static_assert(sizeof(ai_real) == 4, "The records hold 32-bit floats.");
  put_word(BrioRecordScene);
  put_word(scene->mNumTextures);
  for (unsigned index = 0; index < scene->mNumTextures; index++)
    put_block(scene->mTextures[index]->pcData, scene->mTextures[index]->mWidth);
  put_word(scene->mNumMaterials);
  for (unsigned index = 0; index < scene->mNumMaterials; index++) put_material(scene->mMaterials[index]);
  put_word(scene->mNumMeshes);
  for (unsigned index = 0; index < scene->mNumMeshes; index++) put_mesh(scene->mMeshes[index]);
  put_node(scene->mRootNode);
}

static void put_text(uint32_t record, const char *text) {
  put_word(record);
  put_block(text, strlen(text));
}

static void put_log(const char *line, char *unused) {
  static int count;
  const char *text = strstr(line, ": ");
  if (text && (!strncmp(line, "Warn", 4) || !strncmp(line, "Error", 5)) && count++ < 1000)
    put_text(BrioRecordWarning, text + 2);
}

typedef struct {
  struct aiFile calls;
  const BrioModelFile *file;
  size_t position;
} Reader;

static size_t reader_position(struct aiFile *file) { return ((Reader *)file)->position; }
static size_t reader_size(struct aiFile *file) { return ((Reader *)file)->file->size; }
static void reader_close(struct aiFileIO *files, struct aiFile *file) { free(file); }

static size_t reader_read(struct aiFile *file, char *buffer, size_t size, size_t count) {
  Reader *reader = (Reader *)file;
  size_t left = size ? (reader->file->size - reader->position) / size : 0;
  if (count > left) count = left;
  memcpy(buffer, reader->file->bytes + reader->position, size * count);
  reader->position += size * count;
  return count;
}

static enum aiReturn reader_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
  Reader *reader = (Reader *)file;
  offset += origin == aiOrigin_CUR ? reader->position : origin == aiOrigin_END ? reader->file->size : 0;
  if (offset > reader->file->size) return aiReturn_FAILURE;
  reader->position = offset;
  return aiReturn_SUCCESS;
}

static const char *without_dot(const char *name) {
  while (!strncmp(name, "./", 2)) name += 2;
  return name;
}

static struct aiFile *reader_open(struct aiFileIO *files, const char *name, const char *mode) {
  for (size_t index = 0; index < table_count; index++) {
    if (strcmp(without_dot(name), without_dot(table[index].name))) continue;
    Reader *reader = malloc(sizeof *reader);
    if (!reader) _exit(1);
    *reader = (Reader){
      {.ReadProc = reader_read, .TellProc = reader_position, .FileSizeProc = reader_size, .SeekProc = reader_seek},
      table + index};
    return &reader->calls;
  }
  return NULL;
}

static bool is_from(const struct aiScene *scene, const char *importer) {
  const struct aiMetadata *facts = scene->mMetaData;
  for (unsigned index = 0; facts && index < facts->mNumProperties; index++)
    if (!strcmp(facts->mKeys[index].data, "SourceAsset_Format") && facts->mValues[index].mType == AI_AISTRING)
      return strstr(((const struct aiString *)facts->mValues[index].mData)->data, importer);
  return false;
}

static void limit(int resource, rlim_t most) {
  struct rlimit bounds;
  if (getrlimit(resource, &bounds) == 0 && most < bounds.rlim_cur) setrlimit(resource, &(struct rlimit){most, most});
}

/// Leaves the child one descriptor, no way to open another, and none of the parent's signal handlers.
static void confine(int output, size_t memory, unsigned seconds) {
  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  if (dup2(output, STDOUT_FILENO) < 0) _exit(1);
  close(STDIN_FILENO);
  close(STDERR_FILENO);
  syscall(SYS_close_range, 3, ~0U, 0);
  limit(RLIMIT_NOFILE, 0);
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_AS, memory);
  limit(RLIMIT_CPU, seconds);
  // A lock that another thread held at the fork would stop the child without using any processor time.
  alarm(10 * seconds);
}

static size_t mapped_bytes(void) {
  size_t pages = 0;
  FILE *file = fopen("/proc/self/statm", "re");
  if (!file) return SIZE_MAX / 2;
  if (fscanf(file, "%zu", &pages) != 1) pages = 0;
  fclose(file);
  return pages ? pages * sysconf(_SC_PAGESIZE) : SIZE_MAX / 2;
}

int brio_import_model(const BrioModelFile *files, size_t count, const char *importer, size_t memory, unsigned seconds) {
  // The plain name is that of the library which the headers belong to, but only a development package has it.
  void *library = dlopen("libassimp.so", RTLD_NOW) ?: dlopen("libassimp.so.5", RTLD_NOW);
  if (!library) return BrioImportNoLibrary;
  typeof(aiImportFileEx) *import = dlsym(library, "aiImportFileEx");
  typeof(aiGetErrorString) *reason = dlsym(library, "aiGetErrorString");
  typeof(aiAttachLogStream) *listen = dlsym(library, "aiAttachLogStream");
  if (!import || !reason || !listen) return BrioImportNoLibrary;

  int output = memfd_create("model", MFD_CLOEXEC);
  if (output < 0) return BrioImportNoProcess;
  memory += mapped_bytes();
  pid_t child = fork();
  if (child == 0) {
    confine(output, memory, seconds);
    table = files;
    table_count = count;
    listen(&(struct aiLogStream){put_log});
    const struct aiScene *scene =
      import(files[0].name, aiProcess_Triangulate, &(struct aiFileIO){reader_open, reader_close});
    if (scene && is_from(scene, importer))
      put_scene(scene);
    else
      put_text(BrioRecordFailure, scene ? "it is in another format" : reason());
    put_word(BrioRecordEnd);
    flush();
    _exit(0);
  }
  if (child < 0) {
    close(output);
    return BrioImportNoProcess;
  }
  while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {}
  lseek(output, 0, SEEK_SET);
  return output;
}
#endif
