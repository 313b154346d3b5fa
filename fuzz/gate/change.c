#include "fuzz/gate/change.h"

#include "fuzz/base/spawn.h"
#include "fuzz/triage/pattern.h"

#include <string.h>

/* Its output, or NULL if it fails. */
static char *ask(const char *root, const char *const *argv) {
    g_auto(Spawned) git = spawn(root, argv);
    return git.succeeded ? g_strchomp(g_steal_pointer(&git.out)) : NULL;
}

static char *demand(const char *root, const char *const *argv) {
    g_auto(Spawned) git = spawn(root, argv);
    if (!git.succeeded)
        cli_fail("git fails in %s: fix what it reports (%.300s)", root, git.errors);
    return g_strchomp(g_steal_pointer(&git.out));
}

#define GIT(...)                                                                                             \
    (const char *[]) {                                                                                       \
        "git", "--literal-pathspecs", "-c", "core.quotepath=false", __VA_ARGS__, NULL                        \
    }
/* Whatever the user's settings are. */
#define DIFF "diff", "--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--relative"
#define UNTRACKED "ls-files", "--others", "--exclude-standard", "--"

static char *resolve(const char *root, const char *name) {
    g_autofree char *revision = g_strconcat(name, "^{commit}", NULL);
    return ask(root, GIT("rev-parse", "--verify", "--end-of-options", revision));
}

enum { MOST_NAMES = 200 };

static void refuse_if_shallow(const char *root, const char *wanted) {
    g_autofree char *answer = demand(root, GIT("rev-parse", "--is-shallow-repository"));
    if (g_str_equal(answer, "true"))
        cli_fail("this clone is shallow, and lacks %s: run git fetch --unshallow, or have the CI service "
                 "clone all history",
                 wanted);
}

/* Returns whether there is a commit of that name. */
static bool take_merge_base(Change *change, const char *name) {
    g_autofree char *tip = resolve(change->root, name);
    if (!tip)
        return false;
    g_free(change->commit);
    g_free(change->choice);
    if (!(change->commit = ask(change->root, GIT("merge-base", "HEAD", tip)))) {
        refuse_if_shallow(change->root, "the commit where the change began");
        cli_fail("%s shares no history with HEAD: name another commit with BASE or --base", name);
    }
    change->choice = g_strconcat(g_str_equal(tip, change->commit) ? "" : "the merge base with ", name, NULL);
    return true;
}

static bool has_uncommitted_work(const char *root) {
    g_autofree char *edited = demand(root, GIT(DIFF, "--name-only", "HEAD", "--"));
    g_autofree char *added = demand(root, GIT(UNTRACKED, "runtime", "oracle", "fuzz", "corpus"));
    return *edited || *added;
}

static void choose_default(Change *change, const char *head) {
    static const char *const mains[] = {"origin/HEAD", "origin/main", "main", "origin/master", "master"};
    if (take_merge_base(change, "@{upstream}") && !g_str_equal(change->commit, head))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(mains) && !take_merge_base(change, mains[i]); i++)
        continue;
    if (change->commit && !g_str_equal(change->commit, head))
        return;
    if (take_merge_base(change, has_uncommitted_work(change->root) ? "HEAD" : "HEAD~1"))
        return;
    refuse_if_shallow(change->root, "the parent of HEAD");
    cli_fail("HEAD has no parent and nothing is changed: name a commit with BASE or --base");
}

static void choose_base(Change *change, const char *base) {
    g_auto(Spawned) tracked = spawn(change->root, GIT("rev-parse", "--verify", "HEAD:./Makefile"));
    if (!tracked.succeeded)
        cli_fail("check needs the source with its history: run it in a git clone (%.300s)", tracked.errors);
    g_autofree char *head = resolve(change->root, "HEAD");
    if (!base) {
        choose_default(change, head);
    } else if (!take_merge_base(change, base)) {
        refuse_if_shallow(change->root, base);
        cli_fail("there is no commit '%s': fetch it, or name another with BASE or --base", base);
    }
    change->subject =
        demand(change->root, GIT("log", "-1", "--no-show-signature", "--format=%s", change->commit, "--"));
}

static void set_state(Change *change, const char *file, gint64 number, LineState how) {
    int index = change_find(change, file, number);
    if (index >= 0)
        g_array_index(change->lines, SourceLine, index).state = MAX(change_line(change, index)->state, how);
}

static void mark_hunks(Change *change, const char *file) {
    g_autofree char *diff = demand(change->root, GIT(DIFF, "--text", "--unified=0", "--inter-hunk-context=0",
                                                     change->commit, "--", file));
    g_autoptr(GMatchInfo) hunk = pattern_find("^@@ \\S+ \\+(\\d+),?(\\d*) @@", diff);
    for (; hunk && g_match_info_matches(hunk); g_match_info_next(hunk, NULL)) {
        g_autofree char *start = g_match_info_fetch(hunk, 1), *length = g_match_info_fetch(hunk, 2);
        gint64 first = g_ascii_strtoll(start, NULL, 10),
               count = *length ? g_ascii_strtoll(length, NULL, 10) : 1;
        for (gint64 i = 0; i < (count ?: 2); i++)
            set_state(change, file, first + i, count ? LINE_CHANGED : LINE_BESIDE_DELETION);
    }
}

/* clang-format starts a definition in the first column. */
static char *function_started_by(const char *text) {
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    g_autoptr(GMatchInfo) match = pattern_find("^[A-Za-z_][^=;]*?[ *](\\w+)\\((?![^(]*\\);)", line);
    return match ? g_match_info_fetch(match, 1) : NULL;
}

static bool looks_like_statement(const char *text) {
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    return pattern_is_in("^ {4,}(?![ /]|\\* )(.*;|(if|for|while|switch) \\()", line);
}

static void add_files(Change *change, const char *const *listing, bool are_new) {
    g_autofree char *text = demand(change->root, listing);
    g_auto(GStrv) names = g_strsplit(text, "\n", -1);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(change->root, *name, NULL), *source = NULL;
        if (!pattern_is_in("^(?!.*/tests/).*\\.(c|h|inc|def)$", *name) ||
            !g_file_get_contents(path, &source, NULL, NULL))
            continue;
        SourceLine line = {g_strdup(*name), 0, are_new ? LINE_CHANGED : LINE_KEPT};
        g_ptr_array_add(change->files, (char *)line.file);
        for (const char *at = source; *at; at = strchrnul(at, '\n'), at += *at == '\n') {
            line.number++;
            line.function = function_started_by(at) ?: line.function;
            line.has_statement = line.function && looks_like_statement(at);
            g_array_append_val(change->lines, line);
        }
        if (!are_new)
            mark_hunks(change, line.file);
    }
}

Change change_read(const char *root, const char *base) {
    Change change = {g_strdup(root), .files = g_ptr_array_new(),
                     .lines = g_array_new(FALSE, FALSE, sizeof(SourceLine))};
    choose_base(&change, base);
    add_files(&change, GIT(DIFF, "--name-only", change.commit, "--", "runtime"), false);
    add_files(&change, GIT(UNTRACKED, "runtime"), true);
    return change;
}

char *change_words(const Change *change) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < change->lines->len; i++) {
        const SourceLine *line = change_line(change, i);
        if (line->state != LINE_KEPT && g_hash_table_size(names) < MOST_NAMES) {
            g_hash_table_add(names, (char *)line->file);
            g_hash_table_add(names, (char *)(line->function ?: line->file));
        }
    }
    g_autofree char **list = (char **)g_hash_table_get_keys_as_array(names, NULL);
    g_autofree char *text = g_strjoinv(" ", list),
                    *words = pattern_replace(
                        "runtime/(modules/|objects/)?|(type|module)?\\.[a-z]+|\\bPy|[^A-Za-z0-9]", text, " ");
    return g_ascii_strdown(words, -1);
}

int change_find(const Change *change, const char *file, gint64 number) {
    /* From the last line of a file to that of the one before. */
    for (int last = (int)change->lines->len - 1; last >= 0; last -= change_line(change, last)->number) {
        const SourceLine *line = change_line(change, last);
        if (g_str_equal(line->file, file))
            return number >= 1 && number <= line->number ? last - line->number + (int)number : -1;
    }
    return -1;
}

int change_nearest(const Change *change, guint index, const gint64 *counts) {
    const SourceLine *line = change_line(change, index);
    for (guint away = 0;; away++) {
        bool has_before = away < (guint)line->number;
        bool has_after =
            index + away < change->lines->len && change_line(change, index + away)->file == line->file;
        if (has_before && counts[index - away] > 0)
            return (int)(index - away);
        if (has_after && counts[index + away] > 0)
            return (int)(index + away);
        if (!has_before && !has_after)
            return -1;
    }
}
