/* The step that fails on changed lines which nothing ran: the other steps say nothing about those. */
#include "fuzz/gate/gate.h"
#include "reports/report.h"

static bool is_accepted(const Gate *gate, const SourceLine *line) {
    g_autofree char *place = g_strdup_printf("%s:%d", line->file, line->number);
    const char *const *names = (const char *const *)gate->accepted;
    return g_strv_contains(names, place) || g_strv_contains(names, line->file) ||
           (line->function && g_strv_contains(names, line->function));
}

/* The lines of one function share an item. */
static void add_line(json_t *items, const SourceLine *line) {
    g_autofree char *place = g_strdup_printf("%s:%d", line->file, line->number);
    const char *name = line->function ?: place;
    json_t *last = json_array_get(items, json_array_size(items) - 1);
    if (g_str_equal(text_at(last, "name"), name))
        json_object_set_new(last, "text", json_sprintf("%s, %d", text_at(last, "text"), line->number));
    else
        json_array_append_new(items, json_pack("{so so sb}", "name", cli_json_text(name, -1), "text",
                                               cli_json_text(place, -1), "fails", true));
}

void step_unrun(Gate *gate, json_t *entry) {
    json_t *changed = json_object_get(gate->report, "changed"), *lines, *number;
    if (!changed)
        return step_ends(entry, STEP_SKIPPED, "no changed line was measured");
    json_auto_t *items = json_array();
    int unrun = 0, accepted = 0;
    const char *file;
    size_t index;
    json_object_foreach(changed, file, lines) {
        json_array_foreach(json_object_get(lines, "missed"), index, number) {
            int found = change_find(&gate->change, file, json_integer_value(number));
            const SourceLine *line = found < 0 ? NULL : change_line(&gate->change, found);
            bool is_excepted = line && is_accepted(gate, line);
            ++*(is_excepted ? &accepted : &unrun);
            if (line && !is_excepted)
                add_line(items, line);
        }
    }
    json_object_set(entry, "items", items);
    step_ends(entry, unrun ? STEP_FAILED : STEP_PASSED,
              "changed lines that nothing ran: %d, besides %d accepted%s", unrun, accepted,
              unrun ? ": add an input that runs them, or name them in ACCEPT or --accept" : "");
}
