#include "fuzz/targets/module/mutator.h"

#include "fuzz/targets/module/literals.h"
#include "fuzz/targets/module/program.h"
#include "fuzz/targets/module/survey.h"
#include "fuzz/targets/support/subject.h"
#include "oracle/files.h"

#include <stdlib.h>

enum { MOST_EPISODES = 10, MOST_TRIES = 20, SURVEY_SECONDS = 2 };
/* How many programs are aimed at a member that has just been probed. */
enum { PLAIN_TURNS = 1, CALLBACK_TURNS = 4, RISKY_TURNS = 40 };
enum { PROGRAMS_PER_SECOND_PROBE = 100 };

static Survey survey;
static Member *probed[MOST_MEMBERS];
static int probed_count;
/* The member that was probed last, and how many more programs it gets. */
static Member *focus;
static int turns;
/* The last program that was written, and the member that it is aimed at, or NULL. */
static Bytes program;
static Member *aim;
static uint64_t last_run;

/* py27 is surveyed in a worker too: a crash in this process would be blamed on the last input. */
static Executor *py27_executor(void) {
    static Interpreter py27;
    static Problem problem;
    static Executor executor = {&py27, .seconds = SURVEY_SECONDS, .problem = &problem};
    AUTO_FREE char *path = shipped_path("py27");
    executor.native_worker = shipped_path("py27-worker");
    return path && executor.native_worker && interpreter_probe(&py27, path, NULL, &problem) ? &executor
                                                                                            : NULL;
}

static void start_survey(void) {
    survey.executor = target_subject() ?: py27_executor();
    survey.modules = getenv(MODULES_VARIABLE) ?: "";
    Problem problem;
    if (survey.executor && !survey_start(&survey, &problem))
        target_give_up(problem.text);
}

/* Types lead to more members, and the methods of one type need each other. NULL once all are probed. */
static Member *choose_unprobed(Random *random) {
    const Owner *last = probed_count && random_percent(random, 85) ? probed[probed_count - 1]->owner : NULL;
    const Owner *newest = &survey.inventory.owners[survey.inventory.owner_count - 1];
    bool wants_type = random_percent(random, 60);
    Member *chosen[3] = {0};
    int seen[3] = {0};
    for (int i = 0; i < survey.inventory.member_count; i++) {
        Member *member = &survey.inventory.members[i];
        bool follows = last && member->owner->origin &&
                       (member->owner == last ||
                        (member->owner == newest && newest->origin == probed[probed_count - 1]));
        int rank = follows ? 0 : wants_type && member->kind == MEMBER_TYPE ? 1 : 2;
        if (!member->is_probed && random_keeps(random, &seen[rank]))
            chosen[rank] = member;
    }
    return chosen[0] ?: chosen[1] ?: chosen[2];
}

static bool calls_back(const Member *member) {
    for (int i = 0; i < member->shapes.count; i++) {
        if (member->shapes.items[i].callbacks)
            return true;
    }
    return false;
}

static bool is_guided(void) {
    return !target_subject() || subject_has_edges();
}

static Member *choose_probed(Random *random) {
    Member *member = probed[random_below(random, probed_count)];
    return calls_back(member) || member->is_risky ? member : probed[random_below(random, probed_count)];
}

/* Goes through all members once. A second probe has other instances, and the types that were found since. */
static Member *choose_aim(ValueSource *source) {
    Random *random = &source->random;
    bool is_all_probed = probed_count == survey.inventory.member_count;
    if (turns == 0 && (!is_all_probed || random_below(random, PROGRAMS_PER_SECOND_PROBE) == 0)) {
        focus = is_all_probed ? choose_probed(random) : (probed[probed_count] = choose_unprobed(random));
        probed_count += !is_all_probed;
        if (!focus->is_probed || !(focus->slow_runs || focus->is_risky))
            survey_probe(&survey, source, focus);
        turns = focus->is_risky && !is_all_probed ? RISKY_TURNS
                : calls_back(focus)               ? CALLBACK_TURNS
                                                  : PLAIN_TURNS;
    }
    if (turns == 0)
        return choose_probed(random);
    turns--;
    return focus;
}

static void generate(ValueSource *source) {
    aim = choose_aim(source);
    for (int tries = 0; tries < MOST_TRIES && aim->slow_runs >= MOST_SLOW_RUNS; tries++)
        aim = choose_aim(source);
    /* Much of a run goes on starting and on the classes, which several episodes share. */
    int episodes = is_guided() ? 1 + random_below(&source->random, 3) : MOST_EPISODES;
    program_write(source, aim, episodes, &program);
}

static bool extend(ValueSource *source) {
    const Owner *owner = survey_find(&survey, program_owner(span_of(&program)));
    if (!owner || owner->member_count == 0)
        return false;
    aim = &owner->members[random_below(&source->random, owner->member_count)];
    if (aim->slow_runs >= MOST_SLOW_RUNS)
        return false;
    program_extend(source, aim, &program);
    return true;
}

/* Without the subject's coverage, no input is known to be better than a new one. */
static bool change(ValueSource *source) {
    const ComparisonLog *log = target_subject_comparisons();
    if (!program_owner(span_of(&program)).size || span_find(span_of(&program), NESTING_LOOP) ||
        !random_percent(&source->random, is_guided() ? 60 : 10))
        return false;
    if (log && span_hash(span_of(&program)) == last_run && random_percent(&source->random, 50) &&
        literal_match_comparison(&source->random, log, &program))
        return true;
    source->small_numbers = !log || random_percent(&source->random, 70);
    return random_percent(&source->random, 65) ? literal_mutate(source, &program) : extend(source);
}

/* The count of crashes of programs like the last: those with the same owner and risky feature, or else with
 * the same aim. */
static int *crashes_alike(void) {
    static const char *const features[] = {NESTING_LOOP, ".__new__(", "del x."};
    static int crashes[1 << 12];
    const char *key = aim ? aim->name : "";
    for (int i = Py_COUNT(features) - 1; i >= 0; i--)
        key = span_find(span_of(&program), features[i]) ? features[i] : key;
    return &crashes[(span_hash(program_owner(span_of(&program))) ^ span_hash(span_of_text(key))) %
                    Py_COUNT(crashes)];
}

/* A crash costs as much as hundreds of programs, so one that is easy to reach must not take all the time. */
static bool is_worth_running(Random *random) {
    int crashes = Py_MIN(*crashes_alike(), 100);
    return random_below(random, 1 + crashes * crashes) == 0;
}

Span mutator_mutate(uint64_t seed, size_t limit, Span source) {
    if (!survey.modules)
        start_survey();
    if (!survey.executor)
        return (Span){0};
    ValueSource values = {{seed}};
    if (!span_equal(source, span_of(&program)))
        aim = NULL;
    bytes_set(&program, source);
    /* A probe overwrites the log of comparisons, so it comes after the change. */
    if (change(&values) && program.size <= limit && is_worth_running(&values.random))
        return span_of(&program);

    generate(&values);
    for (int tries = 0; tries < MOST_TRIES && !is_worth_running(&values.random); tries++)
        generate(&values);
    return span_of(&program);
}

void mutator_note_run(Span text, End end) {
    last_run = span_hash(text);
    if (!span_equal(text, span_of(&program)))
        return;
    *crashes_alike() += end == END_CRASHED || end == END_LOST;
    turns = end == END_CRASHED ? Py_MIN(turns, CALLBACK_TURNS) : turns;
    if (aim && (end == END_TIMED_OUT || end == END_STOPPED))
        aim->slow_runs++;
}
