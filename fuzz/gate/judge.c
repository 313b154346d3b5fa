#include "fuzz/gate/judge.h"

#include "fuzz/gate/blame.h"
#include "fuzz/gate/old_build.h"
#include "fuzz/triage/commit.h"
#include "fuzz/triage/findings.h"
#include "fuzz/triage/verdict.h"
#include "oracle/files.h"

void judge_rule(const Gate *gate, const char *id, const char *excuse) {
    g_autoptr(Finding) finding = record_named(gate->folder, id);
    set_text(&finding->excuse, excuse);
    finding->is_judged = true;
    schema_unref(finding->blame);
    finding->blame = excuse || gate->subject ? NULL : blame_change(gate, finding);
    record_save(gate->folder, finding);
}

static const char *find_excuse(Gate *gate, const Finding *finding) {
    if (finding->reproduced == 0)
        return EXCUSE_NOT_REPRODUCED;
    if (gate->subject)
        return old_build_excuse(gate, finding);
    g_autofree char *headline = finding_headline(finding);
    cli_note("asking the base commit about %s", headline);
    return commit_judge(gate->folder, finding, base_sources(&gate->base), NULL) == COMMIT_BAD ? EXCUSE_BASE
                                                                                              : NULL;
}

static bool judge_each(Gate *gate) {
    g_autoptr(GPtrArray) findings = findings_load(gate->folder);
    bool any = false;
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (!finding_fails(finding))
            continue;

        const char *excuse = finding->is_judged ? NULL : find_excuse(gate, finding);
        if (!finding->is_judged)
            judge_rule(gate, finding->id, excuse);
        any |= !excuse;
    }
    return any;
}

bool judge_findings(Gate *gate) {
    while (!judge_each(gate)) {
        if (!gate->subject || !old_build_unmask(gate))
            return false;
    }
    return true;
}

bool judge_left_unchecked(const Gate *gate) {
    g_autoptr(GPtrArray) findings = findings_load(gate->folder);
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (finding_is(finding, STATUS_OPEN) && g_str_equal(finding->excuse, EXCUSE_OLD_BUILD_UNCHECKED))
            return true;
    }
    return false;
}

bool judge_earlier_findings(Gate *gate) {
    g_autoptr(GPtrArray) records = records_load(gate->folder);
    for (guint i = 0; i < records->len; i++) {
        Finding *record = records->pdata[i];
        record->is_judged = false;
        set_text(&record->excuse, NULL);
        g_clear_pointer(&record->blame, schema_unref);
        bool is_ours = g_str_equal(record->subject, gate->subject ? gate->subject->path : "");
        if (!is_ours)
            set_text(&record->excuse, "an earlier check found it in another subject");
        bool is_open = is_ours && finding_is(record, STATUS_OPEN);
        if (is_open && record->reproduced == 0) {
            /* Nothing could ever show it to be fixed. */
            g_autofree char *folder = record_path(gate->folder, record, NULL);
            folder_remove(folder);
            continue;
        }
        Testbed testbed = is_open ? record_testbed(record) : (Testbed){0};
        Verification verified =
            is_open ? verify_finding(gate->folder, record, &testbed) : (Verification){STANDING_FAILING};
        g_free(verified.reason);
        if (verified.standing == STANDING_FIXED)
            finding_decide(record, STATUS_FIXED);
        record_save(gate->folder, record);
    }
    return judge_findings(gate);
}
