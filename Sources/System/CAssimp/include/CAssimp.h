#include <stddef.h>

/// A file that Assimp may open.
typedef struct {
  const char *name;
  const unsigned char *bytes;
  size_t size;
} BrioModelFile;

/// What `brio_import_model` writes is a run of records, each of which starts with one of these as a 32-bit word.
enum { BrioRecordWarning = 1, BrioRecordFailure = 2, BrioRecordScene = 3, BrioRecordEnd = 4 };

/// What `brio_import_model` gives in place of a descriptor.
enum { BrioImportNoLibrary = -1, BrioImportNoProcess = -2 };

/// Has Assimp read the first file, in a child process that sees only these files and gets so much more memory and
/// processor time. The result is refused unless the name of the importer that made it contains `importer`.
/// Gives the descriptor of a memory file with the records, which the caller closes. If the child died, it has no end.
int brio_import_model(const BrioModelFile *files, size_t count, const char *importer, size_t memory, unsigned seconds);
