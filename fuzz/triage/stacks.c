#include "fuzz/triage/stacks.h"

#include "fuzz/triage/pattern.h"
#include "fuzz/triage/symbols.h"

#include <string.h>

enum { MAX_FRAMES = 256 };

#define C_LIBRARY                                                                                            \
    "(m|c|re|aligned_)alloc|free|abort|raise|gsignal|main|mem(cpy|move|set|cmp|r?chr|mem)|bcmp|"             \
    "str(n?len|n?cmp|r?chr)"

/* A frame as a sanitizer, gdb and valgrind print it. `first` is set for the innermost of a stack. */
static const char *const frame_lines[] = {
    "^ *#((?<first>0)|\\d+) +((?<address>0x[0-9a-f]+) in )?(?<function>[^\\s(]+) \\((\\)|[\\w@]+=)"
    "(.* at (?<file>\\S+):(?<line>\\d+)$|.* from (?<module>/.*))?",
    "^ *#((?<first>0)|\\d+) (?<address>0x[0-9a-f]+) +(in (?<function>\\S+)"
    "(.* (?<file>\\S+?):(?<line>\\d+)(:(?<column>\\d+))?$)?)?"
    "(.*?\\((?<module>/.*)(?<offset>\\+0x[0-9a-f]+)\\))?",
    "^" VALGRIND_TAG " *((?<first>at)|by) (?<address>0x[0-9A-F]+): (?<function>[^\\s(@]*)"
    "(.*\\((in (?<module>/.*)|(?<file>[^():]+):(?<line>\\d+))\\)$)?",
    /* Where gdb says that the program stopped, which is all that there is without a backtrace. */
    "^(?<first>(?<address>0x[0-9a-f]+) in )(?<function>[^\\s(]+) \\((.* at (?<file>\\S+):(?<line>\\d+)$|.* "
    "from (?<module>/.*))?",
};
static const char noisy_function[] = "^(_|\\?|<|$|fuzzer::|Signal(Action|Handler)\\(|LLVMFuzzer|PyNumber_|"
                                     "PyOp_|PyStack_|PyFrame_(Run|Start)|PyType_(Generic)?Alloc|\\w+"
                                     "_alloc$|Py_[A-Z]|Py\\w+_(New|From\\w+)$"
                                     "|(call_native|" C_LIBRARY ")$)";
static const char noisy_file[] = "^(oracle|fuzz)/|compiler-rt|sysdeps/|^runtime/(core/|vm/ops/\\w*calls\\.c"
                                 "|objects/(abstract/|native\\.|signature|text/text\\.|str/builder))";
/* The same for another interpreter, whose profile names its own noise. */
static const char system_function[] = "^(__|\\?|<|$|_start$|fuzzer::|Signal(Action|Handler)\\(|(" C_LIBRARY
                                      "|pthread_kill|v?s?n?printf|printf_common)$)";
static const char system_file[] =
    "compiler-rt|libsanitizer/|sysdeps/|vg_replace_|^(\\./)?(nptl|stdlib|assert|csu)/";
/* The frames from here down ran the op, or the input. */
static const char below_the_op[] =
    "^(PyOp_|PyFrame_Run$|PyNative_Call$|PyCore_Reset$|native_run$|target_run$|PyEval_EvalFrameEx$)";

static char *group(const GMatchInfo *match, const char *name) {
    return g_match_info_fetch_named(match, name) ?: g_strdup("");
}

static Frame *new_frame(const GMatchInfo *match, const char *function, const char *file, bool noise) {
    g_autofree char *line = group(match, "line"), *column = group(match, "column");
    Frame *frame = schema_read(&frame_schema, NULL);
    set_text(&frame->function, function);
    set_text(&frame->file, file);
    frame->line = g_ascii_strtoll(line, NULL, 10);
    frame->column = g_ascii_strtoll(column, NULL, 10);
    frame->noise = noise;
    return frame;
}

static Frame *read_py27_frame(const GMatchInfo *match) {
    g_autofree char *function = group(match, "function"), *path = group(match, "file");
    /* Wherever the tree was built, a file goes by its path within it. */
    g_autofree char *file =
        pattern_replace("^(.*/(?=runtime/)|.*/(?=(oracle|fuzz)/(?!.*runtime/))|\\?\\?$)", path, "");
    return new_frame(match, function, file,
                     pattern_is_in(noisy_function, function) || pattern_is_in(noisy_file, file));
}

bool frame_is_listed(const Frame *frame, const char *const *patterns) {
    for (; patterns && *patterns; patterns++) {
        if (g_pattern_match_simple(*patterns, strchr(*patterns, '/') ? frame->file : frame->function))
            return true;
    }
    return false;
}

bool frame_passes_on(const Frame *frame, const Profile *profile) {
    return (frame_is_listed(frame, profile->dispatch_frames) ||
            frame_is_listed(frame, profile->allocation_frames) ||
            frame_is_listed(frame, profile->helper_frames)) &&
           !frame_is_listed(frame, profile->borrower_frames);
}

bool frame_is_below_op(const Frame *frame) {
    return pattern_is_in(below_the_op, frame->function);
}

/* gcc's copies of a function, such as "f.part.0", go by its name. A stripped function goes by its offset, or
 * under gdb and valgrind, where addresses are the same in each run, by its address. */
static char *function_of(const GMatchInfo *match) {
    g_autofree char *symbol = group(match, "function"), *module = group(match, "module"),
                    *offset = group(match, "offset");
    if (*symbol && *symbol != '?')
        return pattern_replace("\\.(isra|part|constprop|cold|lto_priv|llvm)\\b.*", symbol, "");
    if (*offset)
        return g_strconcat(strrchr(module, '/') + 1, offset, NULL);
    return group(match, pattern_is_in("\\?\\? \\(\\)|: \\?\\?\\?", g_match_info_get_string(match))
                            ? "address"
                            : "function");
}

static Frame *read_subject_frame(const GMatchInfo *match, const Profile *profile) {
    g_autofree char *function = function_of(match), *file = group(match, "file"),
                    *module = group(match, "module");
    Frame *frame = new_frame(match, function, file,
                             pattern_is_in(system_function, function) || pattern_is_in(system_file, file) ||
                                 pattern_is_in(SYSTEM_MODULE, module));
    frame->noise |= frame_passes_on(frame, profile);
    return frame;
}

/* Where the interpreter's dispatch or a program's main() is all that ran, the innermost function of that is
 * the site. */
static void ensure_site(GPtrArray *frames, const Profile *profile) {
    Frame *innermost = NULL;
    for (guint i = 0; i < frames->len; i++) {
        Frame *frame = frames->pdata[i];
        if (!frame->noise)
            return;
        if (frame_is_below_op(frame))
            break;
        if (!innermost && (frame_passes_on(frame, profile) || g_str_equal(frame->function, "main")))
            innermost = frame;
    }
    if (innermost)
        innermost->noise = false;
}

/* NULL for a line that heads no stack of a free or an allocation. */
static const char *label_for(const char *heading) {
    if (pattern_is_in("freed (at|by)|\\d free'd$", heading))
        return STACK_FREED;
    return pattern_is_in("allocated (at|by|from)|was created by|(\\d|was) alloc'd|definitely lost", heading)
               ? STACK_ALLOCATED
               : NULL;
}

static GMatchInfo *match_frame(const char *line) {
    GMatchInfo *match = NULL;
    for (size_t i = 0; !match && i < G_N_ELEMENTS(frame_lines); i++)
        match = pattern_find(frame_lines[i], line);
    return match;
}

/* NULL if the label has its stack already. gdb prints the innermost frame alone before a backtrace. */
static GPtrArray *start_stack(GPtrArray *stacks, const char *label, const Frame *first) {
    GPtrArray *frames = ((Stack *)schema_map_ensure(&stack_schema, stacks, label))->frames;
    if (frames->len == 1 && g_str_equal(((Frame *)frames->pdata[0])->function, first->function))
        g_ptr_array_set_size(frames, 0);
    return frames->len ? NULL : frames;
}

/* Other output may stand between two frames, so only an innermost frame starts a stack. */
GPtrArray *stacks_read(const char *log, const Profile *profile) {
    GPtrArray *stacks = finding_array(), *frames = NULL;
    g_auto(GStrv) lines = g_strsplit(log, "\n", -1);
    g_autofree char *previous = NULL; /* the address of the last frame */
    const char *label = NULL;
    bool follows_frame = false;
    for (char **line = lines; *line; line++) {
        g_autoptr(GMatchInfo) match = match_frame(*line);
        if (!match) {
            label = label_for(*line) ?: label;
            follows_frame = false;

            continue;
        }
        g_autofree char *address = group(match, "address"), *first = group(match, "first");
        Frame *frame = profile == &py27_profile ? read_py27_frame(match) : read_subject_frame(match, profile);
        bool is_same_place = *address && g_strcmp0(address, previous) == 0;
        Frame *last = frames && frames->len ? frames->pdata[frames->len - 1] : NULL;
        bool is_inlined =
            is_same_place && !label &&
            (!last || last->line != frame->line || !g_str_equal(last->function, frame->function));
        if (stacks->len == 0 || (*first && !is_inlined && !follows_frame))
            frames = start_stack(stacks, g_steal_pointer(&label) ?: STACK_FAULT, frame);
        if (frames && frames->len < MAX_FRAMES) {
            if (last && is_inlined)
                last->inlined = true;
            g_ptr_array_add(frames, schema_ref(frame));
        }
        schema_unref(frame);

        follows_frame = **line != '0'; /* gdb's line on where it stopped is no part of a backtrace */
        g_free(previous);
        previous = g_steal_pointer(&address);
    }
    for (guint i = 0; profile != &py27_profile && i < stacks->len; i++)
        ensure_site(((Stack *)stacks->pdata[i])->frames, profile);
    return stacks;
}
