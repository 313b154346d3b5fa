#include "fuzz/targets/support/notes.h"

#include "fuzz/protocol/coverage_map.h"
#include "oracle/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    uint32_t kind, size;
} NoteHeader;

/* To be freed; NULL outside a campaign. */
static char *notes_path(void) {
    const char *folder = getenv(COVERAGE_MAP_VARIABLE);
    return folder ? format_text("%s/" COVERAGE_MAP_NOTES, folder) : NULL;
}

/* A note that is lost costs only time. One that is cut short would garble the rest, so it is taken back. */
void notes_add(NoteKind kind, Span content) {
    AUTO_FREE char *path = notes_path();
    int file = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    AUTO_BYTES note = {0};
    NoteHeader header = {kind, content.size};
    BYTES_PUSH(&note, header);
    bytes_add(&note, content);
    off_t end = lseek(file, 0, SEEK_END);
    if (write(file, note.data, note.size) != (ssize_t)note.size && ftruncate(file, end) != 0)
        unlink(path);
    close(file);
}

void notes_read(NoteKind kind, Bytes *contents) {
    AUTO_FREE char *path = notes_path();
    AUTO_BYTES all = {0};
    if (!path || !read_whole_file(path, &all))
        return;
    NoteHeader header;
    for (size_t start = 0; start + sizeof header <= all.size; start += header.size) {
        memcpy(&header, all.data + start, sizeof header);
        start += sizeof header;
        if (header.kind == kind && header.size <= all.size - start)
            bytes_add(contents, (Span){all.data + start, header.size});
    }
}
