/* A copy of the sources in a scratch folder, with a build that borrows every object that is still good. Its
 * targets run in the sandbox, and write only to that folder. */
#pragma once

#include "fuzz/campaign/batches.h"

typedef struct {
    Confined keeper;    /* does nothing; its supervisor removes the folder however this process ends */
    const char *folder; /* the copy is in tree/ there */
    const char *const *settings; /* NULL, or more of the environment of its replays */
} Tree;

/* Copies the source tree at `root`, and applies `diff`, which may be empty. */
Tree tree_plant(const char *root, const char *build, const char *diff);
/* A path below the copy's root. */
char *tree_path(const Tree *tree, const char *name);
/* Replaces one of its files. */
void tree_write(const Tree *tree, const char *file, const char *text);
/* `setting` is NULL, or NAME=VALUE for make. Returns whether it succeeded. */
bool tree_make(const Tree *tree, const char *goal, const char *setting);
/* Makes the targets of one build, such as "replay". Returns whether they compiled. */
bool tree_build(const Tree *tree, const char *build);
char *tree_program(const Tree *tree, const TargetInfo *target, const char *build);

/* Runs a program in the folder, for at most that time. */
void tree_run(const Tree *tree, const char *const *argv, const Interpreter *reference, double seconds);

#define ENDING_MARK "py27fuzz: it "
/* Has `program` replay the batch in the folder. NULL if it passes, and otherwise what it printed, with a last
 * line on how it ended. */
GString *tree_replay(const Tree *tree, InputBatch batch, const char *program, const Interpreter *reference);

void tree_remove(Tree *tree);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tree, tree_remove)
