#include "fuzz/targets/module/survey.h"

#include "fuzz/targets/module/precompile.h"
#include "fuzz/targets/module/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char fuzz_targets_module_survey_py[];

enum { MOST_DEPTH = 3 };
/* The native modules that need no file, process, thread or clock. */
static const char safe_modules[] =
    "__builtin__,_bisect,_codecs,_collections,_csv,_functools,_heapq,_io,_json,_md5,_random,_sha,_sha256,_"
    "sha512,"
    "_sre,_struct,_weakref,array,audioop,binascii,cPickle,cStringIO,cmath,datetime,itertools,marshal,math,"
    "operator,pyexpat,strop,unicodedata,zlib";
static const Budget budget = {.steps = 20000000, .memory = 64 << 20, .output = 1 << 20};

/* What the lines of one reply refer to. */
typedef struct {
    Survey *survey;
    Member *probed; /* NULL while modules are listed */
    const Owner *peer;
    Owner *owner;    /* NULL if the last one is not wanted */
    char error[200]; /* why a module cannot be imported */
} Reader;

const Owner *survey_find(const Survey *survey, Span name) {
    for (int i = 0; i < survey->inventory.owner_count; i++) {
        if (span_equal(span_of_text(survey->inventory.owners[i].name), name))
            return &survey->inventory.owners[i];
    }
    return NULL;
}

static Owner *add_owner(const Reader *reader, const char *name) {
    Inventory *inventory = &reader->survey->inventory;
    int depth = reader->probed ? reader->probed->owner->depth + 1 : 0;
    if (inventory->owner_count == MOST_OWNERS || depth > MOST_DEPTH ||
        survey_find(reader->survey, span_of_text(name)))
        return NULL;
    Owner *owner = &inventory->owners[inventory->owner_count++];
    *owner = (Owner){
        .origin = reader->probed, .depth = depth, .members = &inventory->members[inventory->member_count]};
    snprintf(owner->name, sizeof owner->name, "%s", name);
    return owner;
}

static void add_member(const Reader *reader, MemberKind kind, const char *name, bool is_slow) {
    Inventory *inventory = &reader->survey->inventory;
    if (!reader->owner || inventory->member_count == MOST_MEMBERS)
        return;
    Member *member = &inventory->members[inventory->member_count++];
    *member = (Member){.kind = kind, .owner = reader->owner, .slow_runs = is_slow};
    snprintf(member->name, sizeof member->name, "%s", name);
    reader->owner->member_count++;
}

static void add_shape(const Reader *reader, Shapes *shapes, const char *kinds, const char *callbacks) {
    Shape shape = {.callbacks = (int)(strtoul(callbacks, NULL, 10) % 1024), .peer = reader->peer};
    snprintf(shape.kinds, sizeof shape.kinds, "%.*s", MOST_ARGUMENTS, kinds + 1);
    if (shapes->count < MOST_SHAPES)
        shapes->items[shapes->count++] = shape;
}

static void read_line(Reader *reader, const char *line) {
    char first[NAME_SIZE], second[NAME_SIZE], kind, slow;
    if (sscanf(line, "survey owner %99s", first) == 1)
        reader->owner = add_owner(reader, first);
    else if (sscanf(line, "survey member %c %99s %c", &kind, first, &slow) == 3)
        add_member(reader, (MemberKind)kind, first, slow == '1');
    else if (reader->probed && sscanf(line, "survey shape %99s %99s", first, second) == 2)
        add_shape(reader, &reader->probed->shapes, first, second);
    else if (reader->probed && sscanf(line, "survey risk %99s %99s", first, second) == 2) {
        reader->probed->risks.count = 0;
        add_shape(reader, &reader->probed->risks, first, second);
    } else if (reader->probed && strcmp(line, "survey safe") == 0)
        reader->probed->risks.count = 0;
    else if (reader->owner && sscanf(line, "survey maker %99s %99s", first, second) == 2)
        add_shape(reader, &reader->owner->makers, first, second);
    else
        sscanf(line, "survey error %199[^\n]", reader->error);
}

static End ask(Reader *reader, const Bytes *program) {
    AUTO_OUTCOME outcome = {0};
    executor_ask(reader->survey->executor, &(Request){ACTION_RUN, span_of(program), budget}, &outcome);
    for (Span rest = span_of(&outcome.out), line; (line = span_take_line(&rest)).size;) {
        AUTO_BYTES text = {0};
        bytes_add_escaped(&text, (Span){line.data, line.size - 1});
        read_line(reader, text.size ? text.data : "");
    }
    return outcome.end;
}

static void write_preamble(Survey *survey) {
    AUTO_BYTES source = {0};
    bytes_format(&source, "%s\n", fuzz_targets_module_survey_py);
    value_write_classes(NULL, &source);
    precompile(survey->executor, span_of(&source), &survey->preamble);
    bytes_format(&survey->preamble, "modules = filter(None, ");
    value_write_string(span_of_text(survey->modules), &survey->preamble);
    bytes_format(&survey->preamble, ".split(','))\n");
}

static bool list_module(Survey *survey, Span name, Problem *problem) {
    AUTO_BYTES program = {0};
    bytes_format(&program, "%slist_module(", survey->preamble.data);
    value_write_string(name, &program);
    bytes_format(&program, ", bool(modules))\n");
    Reader reader = {survey};
    if (ask(&reader, &program) == END_FINISHED && !reader.error[0])
        return true;
    return problem_set(problem, "the subject cannot import %.*s (%s): check --module, --path and --subject",
                       (int)name.size, name.data,
                       reader.error[0] ? reader.error : "the import does not finish in a worker");
}

bool survey_start(Survey *survey, Problem *problem) {
    write_preamble(survey);
    bool is_aimed = *survey->modules;
    for (const char *name = is_aimed ? survey->modules : safe_modules; *name; name += strspn(name, ",")) {
        size_t size = strcspn(name, ",");
        if (!list_module(survey, (Span){name, size}, problem) && is_aimed)
            return false;
        name += size;
    }
    return survey->inventory.member_count > 0 ||
           problem_set(problem, "the modules have no function or type to call: check --module");
}

/* A method's peer is of its own type. A function's is of any type that has been found. */
static const Owner *choose_peer(const Survey *survey, ValueSource *source, const Member *member) {
    const Owner *peer = NULL;
    int seen = 0;
    for (int i = 0; i < survey->inventory.owner_count; i++) {
        const Owner *owner = &survey->inventory.owners[i];
        if (owner->origin && owner->origin->owner == member->owner && random_keeps(&source->random, &seen))
            peer = owner;
    }
    return member->owner->origin ? member->owner : peer;
}

void survey_probe(Survey *survey, ValueSource *source, Member *member) {
    member->is_probed = true;
    if (member->kind == MEMBER_ATTRIBUTE)
        return;
    Reader reader = {survey, member, choose_peer(survey, source, member)};
    AUTO_BYTES program = {0};
    AUTO_BYTES call = {0};
    bytes_add(&program, span_of(&survey->preamble));

    AUTO_BYTES imports = {0};
    bytes_format(&call, "probe(lambda: ");
    program_write_sample(source, member->owner, &imports, &call);
    bytes_format(&call, ".%s, {", member->name);
    for (const ValueKind *kind = value_kinds; kind->letter; kind++)
        bytes_format(&call, "'%c': lambda: %s(%s), ", kind->letter, kind->changes ? "keep" : "",
                     kind->sample);
    if (reader.peer) {
        bytes_format(&call, "'%c': lambda: ", KIND_PEER);
        program_write_sample(source, reader.peer, &imports, &call);
    }
    bytes_add(&program, span_of(&imports));
    bytes_format(&program, "%s}, %d, modules)\n", call.data, random_below(&source->random, 1 << 30));
    member->shapes.count = 0;
    End end = ask(&reader, &program);
    member->is_risky = end == END_CRASHED;
    if (end == END_TIMED_OUT || end == END_STOPPED || end == END_NEEDS_HOST)
        member->slow_runs = MOST_SLOW_RUNS;
}
