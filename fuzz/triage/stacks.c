#include "fuzz/triage/stacks.h"

#include "fuzz/triage/pattern.h"
#include "fuzz/triage/symbols.h"

#include <string.h>

enum { MAX_FRAMES = 256, SITE_FRAMES = 3, CYCLE_TURNS = 4 };

#define C_LIBRARY                                                                                            \
    "(m|c|re|aligned_)alloc|free|abort|raise|gsignal|main|mem(cpy|move|set|cmp|r?chr|mem)|bcmp|"             \
    "str(n?len|n?cmp|r?chr)"

static const char frame_line[] = "^ *#\\d+ (?<address>0x[0-9a-f]+) +(in (?<function>\\S+)"
                                 "(.* (?<file>\\S+?):(?<line>\\d+)(:\\d+)?$)?)?"
                                 "(.*?\\((?<module>/.*)(?<offset>\\+0x[0-9a-f]+)\\))?";
static const char noisy_function[] =
    "^(_|\\?|<|$|fuzzer::|LLVMFuzzer|PyNumber_|PyOp_|PyStack_|PyFrame_(Run|Start)|PyType_(Generic)?Alloc|\\w+"
    "_alloc$|Py_[A-Z]|Py\\w+_(New|From\\w+)$"
    "|(" C_LIBRARY ")$)";
static const char noisy_file[] = "^(oracle|fuzz)/|compiler-rt|sysdeps/|^runtime/(core/|vm/ops/calls\\.c"
                                 "|objects/(abstract|native|signature|text/text\\.|str/builder))";
/* The same for another interpreter, whose profile names its own noise. */
static const char system_function[] =
    "^(__|\\?|<|$|_start$|(" C_LIBRARY "|pthread_kill|v?s?n?printf|printf_common)$)";
static const char system_file[] = "compiler-rt|libsanitizer/|sysdeps/|^(\\./)?(nptl|stdlib|assert|csu)/";
/* The frames from here down ran the op, or the input. */
static const char below_the_op[] =
    "^(PyOp_|PyFrame_Run$|PyNative_Call$|PyCore_Reset$|native_run$|target_run$|PyEval_EvalFrameEx$)";

/* The VM's, and those of the targets that work through the C interface. */
static const char runs_the_op[] = "^(PyFrame_Run|call|PyMarshal_\\w+|graph_perform)$";

static char *group(const GMatchInfo *match, const char *name) {
    return g_match_info_fetch_named(match, name) ?: g_strdup("");
}

static Frame *new_frame(const char *function, const char *file, const char *line, bool noise) {
    Frame *frame = schema_read(&frame_schema, NULL);
    set_text(&frame->function, function);
    set_text(&frame->file, file);
    frame->line = g_ascii_strtoll(line, NULL, 10);
    frame->noise = noise;
    return frame;
}

static Frame *read_py27_frame(const GMatchInfo *match) {
    g_autofree char *function = group(match, "function"), *path = group(match, "file"),
                    *line = group(match, "line");
    /* Wherever the tree was built, a file goes by its path within it. */
    g_autofree char *file =
        pattern_replace("^(.*/(?=runtime/)|.*/(?=(oracle|fuzz)/(?!.*runtime/))|\\?\\?$)", path, "");
    return new_frame(function, file, line,
                     pattern_is_in(noisy_function, function) || pattern_is_in(noisy_file, file));
}

static bool is_listed(const char *const *patterns, const char *function) {
    for (; patterns && *patterns; patterns++) {
        if (g_pattern_match_simple(*patterns, function))
            return true;
    }
    return false;
}

static bool is_profile_noise(const Profile *profile, const char *function) {
    return is_listed(profile->dispatch_frames, function) || is_listed(profile->allocation_frames, function);
}

/* gcc's copies of a function, such as "f.part.0", go by its name. A stripped function goes by its offset. */
static Frame *read_subject_frame(const GMatchInfo *match, const Profile *profile) {
    g_autofree char *symbol = group(match, "function"), *file = group(match, "file"),
                    *line = group(match, "line"), *module = group(match, "module"),
                    *offset = group(match, "offset");
    g_autofree char *function =
        *symbol || !*module ? pattern_replace("\\.(isra|part|constprop|cold|lto_priv|llvm)\\b.*", symbol, "")
                            : g_strconcat(strrchr(module, '/') + 1, offset, NULL);
    return new_frame(function, file, line,
                     pattern_is_in(system_function, function) || pattern_is_in(system_file, file) ||
                         pattern_is_in(SYSTEM_MODULE, module) || is_profile_noise(profile, function));
}

/* Where the interpreter's dispatch is all that ran, the innermost function of that is the site. */
static void ensure_site(GPtrArray *frames, const Profile *profile) {
    Frame *innermost = NULL;
    for (guint i = 0; i < frames->len; i++) {
        Frame *frame = frames->pdata[i];
        const char *function = frame->function;
        if (!frame->noise)
            return;
        if (pattern_is_in(below_the_op, function))
            break;
        if (!innermost && is_profile_noise(profile, function))
            innermost = frame;
    }
    if (innermost)
        innermost->noise = false;
}

static const char *label_for(const char *heading) {
    if (pattern_is_in("freed (at|by)", heading))
        return "freed";
    return pattern_is_in("allocated (at|by|from)|was created by", heading) ? "allocated" : "fault";
}

GPtrArray *stacks_read(const char *log, const Profile *profile) {
    GPtrArray *stacks = finding_array(), *frames = NULL;
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    g_autofree char *previous = NULL;
    for (int i = 0; lines[i]; i++) {
        g_autoptr(GMatchInfo) match = strchr(lines[i], '#') ? pattern_find(frame_line, lines[i]) : NULL;
        g_autofree char *address = match ? group(match, "address") : NULL;
        if (match && !previous) {
            const char *label = label_for(i ? lines[i - 1] : "");
            Stack *stack =
                schema_map_find(stacks, label) ? NULL : schema_map_ensure(&stack_schema, stacks, label);
            frames = stack ? stack->frames : NULL;
        }
        if (match && frames && frames->len < MAX_FRAMES) {
            Frame *last = frames->len ? frames->pdata[frames->len - 1] : NULL;
            Frame *frame =
                profile == &py27_profile ? read_py27_frame(match) : read_subject_frame(match, profile);
            if (last && g_str_equal(address, previous) &&
                (last->line != frame->line || !g_str_equal(last->function, frame->function)))
                last->inlined = true;
            g_ptr_array_add(frames, frame);
        }
        g_free(previous);
        previous = g_steal_pointer(&address);
    }
    if (profile != &py27_profile)
        ensure_site(stacks_frames(stacks, "fault"), profile);
    return stacks;
}

/* The functions of the running op that are no noise. If all are, it is the op's own handler that is to blame.
 */
static GPtrArray *telling_functions(const GPtrArray *frames) {
    GPtrArray *functions = g_ptr_array_new();
    for (size_t i = 0; i < frames->len; i++) {
        const Frame *frame = frames->pdata[i];
        const char *function = frame->function;
        bool last = pattern_is_in(below_the_op, function);
        if (last ? functions->len == 0 : !frame->noise)
            g_ptr_array_add(functions, (gpointer)function);
        if (last)
            break;
    }
    return functions;
}

static char *join(GPtrArray *functions, guint count, const char *separator) {
    g_ptr_array_set_size(functions, (int)MIN(count, functions->len));
    g_ptr_array_add(functions, NULL);
    return g_strjoinv(separator, (char **)functions->pdata);
}

char *frames_site(const GPtrArray *frames) {
    g_autoptr(GPtrArray) functions = telling_functions(frames);
    guint count = 1;
    while (count < MIN(functions->len, SITE_FRAMES) && pattern_is_in("^_?Py", functions->pdata[count - 1]))
        count++;
    return join(functions, count, " < ");
}

char *frames_top(const GPtrArray *frames, int count) {
    g_autoptr(GPtrArray) functions = telling_functions(frames);
    return join(functions, count, " < ");
}

char *frames_cycle(const GPtrArray *frames) {
    g_autoptr(GHashTable) turns = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) cycle = g_ptr_array_new();
    for (size_t i = 0; i < frames->len; i++) {
        const Frame *frame = frames->pdata[i];
        gpointer function = (gpointer)frame->function;
        int seen = GPOINTER_TO_INT(g_hash_table_lookup(turns, function)) + 1;
        g_hash_table_insert(turns, function, GINT_TO_POINTER(seen));
        if (seen == CYCLE_TURNS && !frame->noise)
            g_ptr_array_add(cycle, function);
    }
    cli_sort_strings(cycle);
    return join(cycle, cycle->len, ", ");
}

const char *frames_meeting(const GPtrArray *frames, const GPtrArray *others) {
    g_autoptr(GPtrArray) ours = telling_functions(frames), theirs = telling_functions(others);
    for (guint i = 0; i < ours->len; i++) {
        if (g_ptr_array_find_with_equal_func(theirs, ours->pdata[i], g_str_equal, NULL))
            return ours->pdata[i];
    }
    return NULL;
}

bool frames_start_in(const GPtrArray *frames, const char *pattern) {
    for (size_t i = 0; i < frames->len && ((Frame *)frames->pdata[i])->noise; i++) {
        const char *function = ((Frame *)frames->pdata[i])->function;
        if (pattern_is_in(pattern, function))
            return true;
        if (pattern_is_in(below_the_op, function))
            break;
    }
    return false;
}

bool frames_are_in_op(const GPtrArray *frames) {
    for (size_t i = 0; i < frames->len; i++) {
        if (pattern_is_in(runs_the_op, ((Frame *)frames->pdata[i])->function))
            return true;
    }
    return false;
}
