#include "fuzz/triage/sites.h"

#include "fuzz/base/cli.h"
#include "fuzz/triage/pattern.h"
#include "fuzz/triage/stacks.h"

enum { SITE_FRAMES = 3, CYCLE_TURNS = 3 };

/* The VM's, and those of the targets that work through the C interface. */
static const char runs_the_op[] = "^(PyFrame_Run|call|PyMarshal_\\w+|graph_perform)$";
/* The frames that run Python code. */
static const char evaluator[] = "^(PyOp_|PyFrame_Run$|PyEval_EvalFrameEx$)";

static Frame *at(const GPtrArray *frames, guint index) {
    return frames->pdata[index];
}

/* The functions of the running op that are no noise. If all are, it is the op's own handler that is to blame.
 */
static GPtrArray *telling_functions(const GPtrArray *frames) {
    GPtrArray *functions = g_ptr_array_new();
    for (size_t i = 0; i < frames->len; i++) {
        const Frame *frame = frames->pdata[i];
        const char *function = frame->function;
        bool last = frame_is_below_op(at(frames, i));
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
    while (count < MIN(functions->len, SITE_FRAMES) && pattern_is_in("^Py", functions->pdata[count - 1]))
        count++;
    return join(functions, count, " < ");
}

char *frames_top(const GPtrArray *frames, int count) {
    g_autoptr(GPtrArray) functions = telling_functions(frames);
    return join(functions, count, " < ");
}

static bool may_borrow(const Frame *frame, const Profile *profile) {
    return frame_is_listed(frame, profile->borrower_frames) || g_str_has_prefix(frame->function, "PyOp_") ||
           (!frame->noise && !frame_passes_on(frame, profile));
}

/* Two frames are one call if the same calls led to both, from the op that was running. */
static bool is_same_call(const GPtrArray *fault, guint ours, const GPtrArray *freed, guint theirs) {
    for (guint i = 0; ours + i < fault->len && theirs + i < freed->len; i++) {
        const Frame *one = at(fault, ours + i), *other = at(freed, theirs + i);
        if (!g_str_equal(one->function, other->function) ||
            (i > 0 && (one->line != other->line || one->column != other->column)))
            return false;
        if (pattern_is_in(evaluator, one->function))
            break;
    }
    return true;
}

/* These two give an index into `fault`, or -1. */
static int find_common_borrower(const GPtrArray *fault, const GPtrArray *freed, const Profile *profile) {
    guint op = 0;
    while (op < fault->len && !pattern_is_in(evaluator, at(fault, op)->function))
        op++;
    /* Outside an op, a common frame may be any main loop. */
    for (guint ours = 0; op < fault->len && ours <= op; ours++) {
        bool is_candidate = may_borrow(at(fault, ours), profile);
        for (guint theirs = 0; is_candidate && theirs < freed->len; theirs++) {
            if (is_same_call(fault, ours, freed, theirs))
                return (int)ours;
        }
    }
    return -1;
}

static int find_innermost_borrower(const GPtrArray *fault, const Profile *profile) {
    int innermost = -1;
    for (guint i = 0; i < fault->len; i++) {
        if (may_borrow(at(fault, i), profile))
            return (int)i;
        if (innermost < 0 && (!at(fault, i)->noise || frame_is_below_op(at(fault, i))))
            innermost = (int)i;
        if (pattern_is_in(evaluator, at(fault, i)->function))
            break;
    }
    return innermost;
}

const char *frames_blame_borrower(GPtrArray *fault, const GPtrArray *freed, const Profile *profile) {
    int common = find_common_borrower(fault, freed, profile);
    int borrower = common >= 0 ? common : find_innermost_borrower(fault, profile);
    for (int i = 0; i <= borrower; i++)
        at(fault, i)->noise = i < borrower;
    return borrower < 0 ? NULL : at(fault, borrower)->function;
}

/* If this is the first frame of a function that recurs over more than half of the stack, its last. Else NULL.
 */
static const Frame *end_of_cycle(const GPtrArray *frames, guint first) {
    guint turns = 0, last = first;
    for (guint i = 0; i < frames->len; i++) {
        if (!g_str_equal(at(frames, i)->function, at(frames, first)->function))
            continue;
        if (i < first)
            return NULL;
        turns++;
        last = i;
    }
    return turns >= CYCLE_TURNS && 2 * (last - first) > frames->len ? at(frames, last) : NULL;
}

char *frames_cycle(const GPtrArray *frames) {
    g_autoptr(GPtrArray) telling = g_ptr_array_new(), noise = g_ptr_array_new();
    for (guint i = 0; i < frames->len; i++) {
        /* The innermost frame of a stack that is all noise is kept, and which that is, is chance. */
        const Frame *last = *at(frames, i)->function ? end_of_cycle(frames, i) : NULL;
        if (last)
            g_ptr_array_add(last->noise ? noise : telling, last->function);
    }
    GPtrArray *cycle = telling->len ? telling : noise;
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
    for (size_t i = 0; i < frames->len && at(frames, i)->noise; i++) {
        const char *function = at(frames, i)->function;
        if (pattern_is_in(pattern, function))
            return true;
        if (frame_is_below_op(at(frames, i)))
            break;
    }
    return false;
}

bool frames_are_in_op(const GPtrArray *frames) {
    for (size_t i = 0; i < frames->len; i++) {
        if (pattern_is_in(runs_the_op, at(frames, i)->function))
            return true;
    }
    return false;
}
