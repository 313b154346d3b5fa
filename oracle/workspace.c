#include "oracle/workspace.h"

#include "oracle/files.h"
#include "oracle/outcome.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

/* Stands for / in the scratch folder. */
#define MIRROR "/mirror"
enum { MOST_COPIES = 64, MOST_COPIED_BYTES = 1 << 20, MANY_SCRIPTS = 64 };

/* Makes the folders that lead to the last part of the path, from the byte `start` on. */
static void make_parents(char *path, size_t start) {
    for (char *slash = strchr(path + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

bool workspace_write(const Workspace *workspace, const char *name, Span content, Problem *problem) {
    AUTO_FREE char *path = format_text("%s/%s", workspace->scratch, name);
    make_parents(path, strlen(workspace->scratch) + 1);
    FILE *file = fopen(path, "wxe");
    bool written = file && (content.size == 0 || fwrite(content.data, content.size, 1, file) == 1);
    if (file && fclose(file) != 0)
        written = false;
    return written || problem_set(problem, "cannot write %s (%m): set TMPDIR to a folder with room", path);
}

static void list_folder(const char *folder, Bytes *scripts, Bytes *others) {
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        const char *name = entry->d_name, *suffix = strrchr(name, '.');
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            bytes_add(suffix && strcmp(suffix, ".py") == 0 ? scripts : others,
                      (Span){name, strlen(name) + 1});
    }
    if (entries)
        closedir(entries);
}

typedef struct {
    int files;
    off_t bytes;
} CopyAllowance;

/* It follows no link and copies no hidden file, so it shows the program nothing that the sandbox would not.
 */
static bool copy_if_small(const char *from, const char *to, CopyAllowance *left) {
    int source = left->files > 0 && strrchr(from, '/')[1] != '.'
                     ? open(from, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
                     : -1;
    struct stat status;
    bool fits = source >= 0 && fstat(source, &status) == 0 && S_ISREG(status.st_mode) &&
                status.st_uid == geteuid() && status.st_size <= left->bytes;
    int copy = fits ? open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & ACCESSPERMS) : -1;
    bool copied = copy >= 0 && sendfile(copy, source, NULL, status.st_size) == status.st_size;
    if (copy >= 0) {
        futimens(copy, (struct timespec[]){status.st_atim, status.st_mtim});
        close(copy);
        *left = (CopyAllowance){left->files - 1, left->bytes - status.st_size};
    }
    if (copy >= 0 && !copied)
        unlink(to);
    if (source >= 0)
        close(source);
    return copied;
}

/* A name that the mirror has already is left as it is. */
static void mirror_entries(const Workspace *workspace, const char *folder, const Bytes *names,
                           CopyAllowance allowance) {
    for (size_t at = 0; at < names->size; at += strlen(names->data + at) + 1) {
        AUTO_FREE char *from = format_text("%s/%s", folder, names->data + at);
        AUTO_FREE char *to = format_text("%s" MIRROR "%s", workspace->scratch, from);
        if (!copy_if_small(from, to, &allowance))
            (void)!symlink(from, to);
    }
}

static bool is_within(const char *path, const char *folder) {
    size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || !path[size] || size == 1);
}

/* Lets a relative path lead from the mirror to what --allow-read has opened. */
static void mirror_allowed_path(const Workspace *workspace, const char *allowed, const char *own_folder) {
    if (is_within(allowed, own_folder))
        return;
    if (!is_within(own_folder, allowed)) {
        AUTO_FREE char *link = format_text("%s" MIRROR "%s", workspace->scratch, allowed);
        make_parents(link, strlen(workspace->scratch) + 1);
        (void)!symlink(allowed, link);
        return;
    }
    AUTO_FREE char *folder = must_have(strdup(own_folder));
    for (char *slash; (slash = strrchr(folder, '/')) && slash > folder && strcmp(folder, allowed) != 0;) {
        *slash = '\0';
        AUTO_BYTES names = {0};
        list_folder(folder, &names, &names);
        mirror_entries(workspace, folder, &names, (CopyAllowance){0});
    }
}

static size_t count_names(const Bytes *names) {
    size_t count = 0;
    for (size_t i = 0; i < names->size; i++)
        count += !names->data[i];
    return count;
}

static void mirror_folder(Workspace *workspace, const Program *program) {
    if (!workspace->listed_folder || strcmp(workspace->listed_folder, program->folder) != 0) {
        free(workspace->listed_folder);
        workspace->listed_folder = must_have(strdup(program->folder));
        bytes_clear(&workspace->scripts);
        bytes_clear(&workspace->others);
        list_folder(program->folder, &workspace->scripts, &workspace->others);
    }
    mirror_entries(workspace, program->folder, &workspace->others,
                   (CopyAllowance){MOST_COPIES, MOST_COPIED_BYTES});
    /* A linked script imports from its real folder, so a great many siblings need no links. */
    if (!program->file || count_names(&workspace->scripts) <= MANY_SCRIPTS)
        mirror_entries(workspace, program->folder, &workspace->scripts, (CopyAllowance){0});
    for (const char *const *allowed = extra_readable_paths(); *allowed; allowed++)
        mirror_allowed_path(workspace, *allowed, program->folder);
}

bool workspace_open(Workspace *workspace, const Program *program, Problem *problem) {
    if (!(workspace->scratch = scratch_make(problem)))
        return false;
    workspace->start_folder =
        format_text("%s%s%s", workspace->scratch, program->folder ? MIRROR : "", program->folder ?: "");
    AUTO_FREE char *script = format_text("%s/" PROGRAM_NAME, workspace->start_folder);
    size_t inside = strlen(workspace->scratch) + 1;
    make_parents(script, inside);
    if ((!program->file || symlink(program->file, script) != 0) &&
        !workspace_write(workspace, script + inside, program->source, problem))
        return false;
    if (program->folder)
        mirror_folder(workspace, program);
    return true;
}

void workspace_hide_path(const Workspace *workspace, Bytes *text) {
    if (!workspace->scratch || !span_find(span_of(text), workspace->scratch))
        return;
    AUTO_FREE char *mirror = format_text("%s" MIRROR, workspace->scratch);
    bytes_replace(text, mirror, "");
    bytes_replace(text, workspace->scratch, "<scratch>");
}

void workspace_close(Workspace *workspace) {
    scratch_remove(workspace->scratch);
    free(workspace->start_folder);
    workspace->scratch = workspace->start_folder = NULL;
}

void workspace_free(Workspace *workspace) {
    workspace_close(workspace);
    free(workspace->listed_folder);
    bytes_free(&workspace->scripts);
    bytes_free(&workspace->others);
}

static char *path_from(const Program *program, const char *path) {
    return *path == '/' ? must_have(strdup(path)) : format_text("%s/%s", program->folder, path);
}

/* Returns the resolved path of its file, to be freed, or NULL. */
static char *find_module(const Program *program, const char *stem) {
    static const char *const suffixes[] = {".py",       ".pyc",         ".so",
                                           "module.so", "/__init__.py", "/__init__.pyc"};
    char *found = NULL;
    AUTO_FREE char *start = program->folder ? path_from(program, stem) : NULL;
    for (int i = 0; start && !found && i < Py_COUNT(suffixes); i++) {
        AUTO_FREE char *path = format_text("%s%s", start, suffixes[i]);
        /* Nearly always there is none, and realpath makes a system call for each part of the path. */
        found = access(path, F_OK) == 0 ? realpath(path, NULL) : NULL;
    }
    return found;
}

bool program_reaches_outside(const Program *program, const char *path) {
    AUTO_FREE char *whole = program->folder ? path_from(program, path) : NULL;
    AUTO_FREE char *found = whole ? realpath(whole, NULL) : NULL;
    return found && !is_within(found, program->folder);
}

bool program_imports_outside(const Program *program, const char *stem) {
    AUTO_FREE char *found = find_module(program, stem);
    return found && !is_within(found, program->folder);
}

bool program_has_sibling(const Program *program, const char *module) {
    AUTO_FREE char *found = find_module(program, module);
    return found;
}
