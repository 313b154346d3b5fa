/* An executable that runs Python 2.7: the reference, py27, or another implementation. A probe runs it in the
 * sandbox to learn which of these it is, and which files it needs. */
#pragma once

#include "oracle/child.h"
#include "oracle/profile.h"

#include <limits.h>

#define SPECIFIED_VERSION "2.7.18"

/* These carry --module (names, with commas between) and --path (absolute folders, with colons between). */
#define MODULES_VARIABLE "PY27FUZZ_MODULES"
#define MODULE_PATH_VARIABLE "PY27FUZZ_MODULE_PATH"
/* If it is set, a target holds the subject to all that py27 is held to. */
#define STRICT_VARIABLE "PY27FUZZ_STRICT"
/* Words, with spaces between. The systematic search starts with the operations whose names have one. */
#define FOCUS_VARIABLE "PY27FUZZ_FOCUS"

typedef struct {
    const Profile *profile;
    char path[PATH_MAX];
    char name[32], version[32]; /* "CPython", "2.7.18" */
    bool narrow, small_words;   /* 16-bit Unicode; 32-bit int */
    char prefix[PATH_MAX];      /* sys.prefix; for py27, the one whose library it borrows. May be empty */
    char library[PATH_MAX];     /* the folder of os.py. May be empty */
    char search_path[PATH_MAX]; /* its own sys.path, as PYTHONPATH would have it */
    char reference_library[PATH_MAX]; /* becomes PY27_LIBRARY, so that both sides have the same environment */
    bool is_wrapper;
    bool is_sanitized; /* with ASan or MSan, which do not survive an allocation limit. A wrapper may be */
    char libpython[PATH_MAX];   /* the shared library that holds the interpreter. May be empty */
    char launcher[PATH_MAX];    /* empty, or py27-launcher, which runs that library under ASan's allocator */
    char module_path[PATH_MAX]; /* MODULE_PATH_VARIABLE at the time of the probe */
    /* What it must be able to read, as a list of readable.h. That includes the reference's installation. */
    char files[1 << 16];
    size_t files_size;
} Interpreter;

Span interpreter_files(const Interpreter *interpreter);
/* Whether both paths lead to one executable. */
bool interpreter_is_same(const Interpreter *a, const Interpreter *b);

/* Fails unless `path` runs Python 2.7. If it is py27, it borrows the library of `reference`, which may be
 * NULL. */
bool interpreter_probe(Interpreter *interpreter, const char *path, const Interpreter *reference,
                       Problem *problem);
/* The same for an interpreter whose crashes are wanted. A stock CPython gets a launcher, if it can use one.
 */
bool subject_probe(Interpreter *subject, const char *path, const Interpreter *reference, Problem *problem);
/* Probes a Python of any version, and adds the files that it needs to a list of readable.h. Adds nothing if
 * it does not answer. */
void interpreter_add_files(Bytes *list, const char *path, const Interpreter *reference);

typedef enum { REFERENCE_FOUND, REFERENCE_NONE, REFERENCE_WRONG } ReferenceSearch;

/* The reference is `wanted` unless that is NULL, else $PYTHON27, else the first CPython 2.7 on PATH, under
 * pyenv or in reference_home. One that was asked for by name is never passed over. Unless found, there is a
 * problem. */
ReferenceSearch reference_find(Interpreter *reference, const char *wanted, Problem *problem);
/* Where one is installed if there is no other: reference/ in the build folder or, for an installed copy,
 * py27fuzz/reference in the user's data folder. To be freed; NULL if there is no such folder. */
char *reference_home(void);
/* How the reference departs from the specification, to be freed; NULL if it does not. */
char *reference_caveat(const Interpreter *reference);

typedef enum {
    LAUNCH_PROGRAM, /* untrusted code, whose reads are restricted */
    LAUNCH_PROBE,   /* our own code, which may read everything */
    LAUNCH_TRACE,   /* the same, and CHILD_REPLIES receives the list of what it reads */
} LaunchPurpose;

typedef struct {
    const char *const *arguments; /* at most INTERPRETER_MAX_ARGUMENTS, then NULL */
    const char *scratch;          /* from scratch_make; NULL for a temporary folder */
    /* The supervisor removes `scratch` when the program ends or the caller dies. The caller still calls
     * scratch_remove. */
    bool removes_scratch;
    const char *start_folder;    /* NULL to start in `scratch`, or the absolute path of a folder inside it */
    const char *const *readable; /* NULL, or more paths for readable_add_guarded, then NULL */
    const char *const *settings; /* NULL, or "NAME=value" settings that are applied last, then NULL */
    bool is_worker;
    int feedback_fd; /* 0, or for a worker, the descriptor of a SubjectFeedback */
    LaunchPurpose purpose;
} Launch;
enum { INTERPRETER_MAX_ARGUMENTS = 8 };

/* Starts it in the sandbox, in an environment that is the same for every user, and where a sanitizer's report
 * aborts. */
bool interpreter_start(const Interpreter *interpreter, const Launch *launch, Child *child, Problem *problem);
