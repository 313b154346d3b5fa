#include "fuzz/targets/module/program.h"

#include <string.h>

#define OWNER_MARK "# x is "

enum { MOST_VARIABLES = 8, NESTING_PERCENT = 1 };
/* One more episode and the classes still fit in an input. */
enum { FULL_SIZE = 1900 };

typedef struct {
    ValueSource *source;
    Bytes *program;
    bool uses_samples;
    bool is_for_survey; /* which changes mutable arguments through its function keep() */
    /* While set, each mutable argument gets a variable, through which a callback can change it. Other
     * arguments get none, so that the callee may hold the last reference. */
    bool names_arguments;
    const ValueKind *variables[MOST_VARIABLES];
    int variable_count;
} Writer;

static void write_instance(Writer *writer, const Owner *owner, Bytes *text);

static bool chance(const Writer *writer, int percent) {
    return random_percent(&writer->source->random, percent);
}

static int below(const Writer *writer, int count) {
    return random_below(&writer->source->random, count);
}

static void add(Bytes *text, const char *more) {
    bytes_add(text, span_of_text(more));
}

static void write_argument(Writer *writer, char letter, const Owner *peer, Bytes *text) {
    const ValueKind *kind = value_kind(letter);
    if (!kind)
        return peer ? write_instance(writer, peer, text) : add(text, "None");
    if (writer->is_for_survey && kind->changes)
        return bytes_format(text, "keep(%s)", kind->sample);
    const char *choices = writer->uses_samples ? kind->sample : kind->choices;
    if (!kind->changes || !writer->names_arguments || writer->variable_count == MOST_VARIABLES)
        return value_write(writer->source, choices, "", text);
    bytes_format(text, "a%d", writer->variable_count);
    bytes_format(writer->program, "a%d = ", writer->variable_count);
    value_write(writer->source, choices, "", writer->program);
    add(writer->program, "\n");
    writer->variables[writer->variable_count++] = kind;
}

static void write_arguments(Writer *writer, const Shape *shape, const Owner *type_of_x, Bytes *text) {
    add(text, "(");
    for (const char *letter = shape->kinds; *letter; letter++) {
        add(text, letter == shape->kinds ? "" : ", ");
        if (*letter == KIND_PEER && type_of_x && shape->peer == type_of_x && chance(writer, 40))
            add(text, "x");
        else
            write_argument(writer, *letter, shape->peer, text);
    }
    add(text, ")");
}

/* An attribute of the module, or of a new instance. */
static void write_path(Writer *writer, const Member *member, Bytes *text) {
    if (strcmp(member->owner->name, "__builtin__") != 0) {
        write_instance(writer, member->owner, text);
        add(text, ".");
    }
    add(text, member->name);
}

static void write_half_made(Writer *writer, const Member *type, Bytes *text) {
    AUTO_BYTES path = {0};
    write_path(writer, type, &path);
    bytes_format(text, "%s.__new__(%s)", path.data, path.data);
}

static void write_instance(Writer *writer, const Owner *owner, Bytes *text) {
    if (!owner->origin) {
        AUTO_FREE char *import = format_text("import %s\n", owner->name);
        if (!span_find(span_of(writer->program), import))
            add(writer->program, import);
        return add(text, owner->name);
    }
    bool is_half_made = !writer->uses_samples && owner->origin->kind == MEMBER_TYPE && chance(writer, 12);
    if (is_half_made || owner->makers.count == 0)
        return write_half_made(writer, owner->origin, text);
    /* Odd arguments often raise, and then the program tests nothing else. */
    bool used_samples = writer->uses_samples, was_small = writer->source->small_numbers;
    writer->uses_samples |= chance(writer, 30);
    writer->source->small_numbers = true;
    write_path(writer, owner->origin, text);
    write_arguments(writer, &owner->makers.items[below(writer, owner->makers.count)], NULL, text);
    writer->uses_samples = used_samples;
    writer->source->small_numbers = was_small;
}

/* Mostly one that the member accepts, and of two the one that has callbacks. */
static Shape choose_shape(const Writer *writer, const Member *member) {
    const Shapes *known = member->risks.count && chance(writer, 75) ? &member->risks : &member->shapes;
    Shape shape = {0};
    if (known->count == 0 || chance(writer, 4)) {
        for (int i = below(writer, 4) - 1; i >= 0; i--)
            shape.kinds[i] = value_random_kind(writer->source);
        return shape;
    }
    shape = known->items[below(writer, known->count)];
    if (!shape.callbacks)
        shape = known->items[below(writer, known->count)];
    if (shape.kinds[0] && chance(writer, 10))
        shape.kinds[below(writer, (int)strlen(shape.kinds))] = value_random_kind(writer->source);
    return shape;
}

/* Adds a statement that uses the member of `x` or of its module. Returns how many callbacks to expect. */
static int write_use(Writer *writer, const Member *member, Bytes *text) {
    writer->source->small_numbers = member->slow_runs > 0;
    if (member->kind == MEMBER_ATTRIBUTE) {
        value_write(writer->source, "r = x.@|r = x.@|x.@ = $v|x.@ = $v|x.@ = $h|del x.@", member->name, text);
        return 1;
    }
    Shape shape = choose_shape(writer, member);
    if (member->owner->origin)
        bytes_format(text, "x.%s", member->name);
    else
        write_path(writer, member, text);
    write_arguments(writer, &shape, member->owner, text);
    return shape.callbacks;
}

/* Another member of the same owner, and if possible one that is known to accept something. */
static const Member *choose_sibling(const Writer *writer, const Member *member) {
    const Member *chosen = member;
    for (int tries = 0; tries < 4; tries++) {
        const Member *other = &member->owner->members[below(writer, member->owner->member_count)];
        chosen = other->slow_runs < MOST_SLOW_RUNS ? other : chosen;
        if (other->shapes.count || other->kind == MEMBER_ATTRIBUTE)
            break;
    }
    return chosen;
}

/* One that takes no argument, such as clear() or close(), or else __init__() or __setstate__(). */
static const Member *choose_reset(const Writer *writer, const Member *member) {
    const Member *chosen = member, *members = member->owner->members;
    int seen = 0;
    for (const Member *other = members; other < members + member->owner->member_count; other++) {
        bool is_bare = other->name[0] != '_' && other->shapes.count && !other->shapes.items[0].kinds[0];
        bool resets = is_bare || strcmp(other->name, "__init__") == 0 ||
                      strcmp(other->name, "__setstate__") == 0 || strcmp(other->name, "__delslice__") == 0;
        if (resets && random_keeps(&writer->source->random, &seen))
            chosen = other;
    }
    return chosen;
}

static void write_guarded(Writer *writer, const char *indent, const Bytes *statement) {
    bytes_format(writer->program, "%stry: %s\n%sexcept Exception: pass\n", indent, statement->data, indent);
}

static void write_sibling_use(Writer *writer, const Member *member) {
    AUTO_BYTES statement = {0};
    write_use(writer, choose_sibling(writer, member), &statement);
    write_guarded(writer, "", &statement);
}

/* As RESETS in survey.py. These need no probe, so they serve for a type that has only just been found. */
static void write_usual_reset(Writer *writer, const Member *member, Bytes *text) {
    static const char *const resets[] = {"clear()", "close()", "next()", "__delslice__(0, 99)",
                                         "extend('a' * 999)"};
    const char *chosen = "__init__()";
    int seen = 1;
    for (int i = 0; i < member->owner->member_count; i++) {
        const char *name = member->owner->members[i].name;
        for (int j = 0; j < Py_COUNT(resets); j++) {
            if (span_equal(span_of_text(name), (Span){resets[j], strcspn(resets[j], "(")}) &&
                random_keeps(&writer->source->random, &seen))
                chosen = resets[j];
        }
    }
    bytes_format(text, "x.%s", chosen);
}

static void write_change(Writer *writer, const Member *member, Bytes *text) {
    if (writer->variable_count && chance(writer, member->owner->origin ? 45 : 85)) {
        int index = below(writer, writer->variable_count);
        AUTO_FREE char *name = format_text("a%d", index);
        value_write(writer->source, writer->variables[index]->changes, name, text);
    } else if (member->owner->origin && chance(writer, 35)) {
        write_usual_reset(writer, member, text);
    } else if (chance(writer, 6)) {
        value_write(writer->source,
                    "x = r = None|import gc; gc.collect()|del H.__eq__, H.__call__, H.__iter__", "", text);
    } else {
        write_use(writer, chance(writer, 50) ? choose_reset(writer, member) : choose_sibling(writer, member),
                  text);
    }
}

/* The callback returns as a rule, so that the native code goes on. One that raises tries the error path. */
static void write_act(Writer *writer, const Member *member, int callbacks) {
    add(writer->program, "def act():\n    global x, r\n");
    for (int left = chance(writer, 70) ? 1 : 2; left > 0; left--) {
        AUTO_BYTES change = {0};
        write_change(writer, member, &change);
        write_guarded(writer, "    ", &change);
    }
    if (chance(writer, 10))
        value_write(writer->source, "    raise KeyError\n|    raise AttributeError\n", "", writer->program);
    bytes_format(writer->program, "calls = %d\n",
                 chance(writer, 40) ? 1 : 1 + below(writer, Py_MIN(callbacks, 12) + 1));
}

static void write_episode(Writer *writer, const Member *member) {
    writer->names_arguments = false;
    for (int left = chance(writer, 50) ? 0 : 1 + below(writer, 2); left > 0; left--)
        write_sibling_use(writer, member);
    AUTO_BYTES statement = {0};
    add(&statement, member->kind == MEMBER_ATTRIBUTE ? "" : "r = ");
    writer->names_arguments = true;
    int callbacks = write_use(writer, member, &statement);
    writer->names_arguments = false;
    if (callbacks || chance(writer, 25))
        write_act(writer, member, callbacks);
    /* The result may be lazy, or hold what has been freed. */
    if (member->kind != MEMBER_ATTRIBUTE)
        value_write(writer->source, "||; zip(range(9), r)|; repr(r)", "", &statement);
    write_guarded(writer, "", &statement);
    if (chance(writer, 30))
        write_sibling_use(writer, member);
}

/* Wraps an object in the member's result again and again. Returns false if no shape takes an object. */
static bool write_nesting(Writer *writer, const Member *member) {
    Shape shape = choose_shape(writer, member);
    const char *place = strpbrk(shape.kinds, "hlt");
    if (member->kind != MEMBER_TYPE || !place)
        return false;
    AUTO_BYTES call = {0};
    writer->uses_samples = true;
    write_path(writer, member, &call);
    for (const char *letter = shape.kinds; *letter; letter++) {
        add(&call, letter == shape.kinds ? "(" : ", ");
        if (letter == place)
            add(&call, *letter == 'h' ? "r" : "(r,)");
        else
            write_argument(writer, *letter, shape.peer, &call);
    }
    bytes_format(writer->program, "r = H()\n" NESTING_LOOP ": r = %s)\n", call.data);
    value_write(writer->source, "del r\n|hash(r)\n|next(r)\n|r()\n|len(r)\n", "", writer->program);
    return true;
}

static void add_classes_if_used(ValueSource *source, Bytes *program) {
    if (span_find(span_of(program), "def hook(") || !strpbrk(program->data, "HDS"))
        return;
    AUTO_BYTES whole = {0};
    source->small_numbers = false;
    value_write_classes(source, &whole);
    bytes_add(&whole, span_of(program));
    bytes_set(program, span_of(&whole));
}

void program_write(ValueSource *source, const Member *member, int episodes, Bytes *program) {
    bytes_clear(program);
    bytes_format(program, OWNER_MARK "%s\n", member->owner->name);
    bool nests = !member->slow_runs && random_percent(&source->random, NESTING_PERCENT) &&
                 write_nesting(&(Writer){source, program}, member);
    for (int i = 0; !nests && i < episodes && program->size < FULL_SIZE; i++) {
        Writer writer = {source, program, .names_arguments = true};
        AUTO_BYTES instance = {0};
        add(&instance, "x = ");
        write_instance(&writer, member->owner, &instance);
        if (member->owner->origin)
            write_guarded(&writer, "", &instance);
        write_episode(&writer, member);
    }
    add_classes_if_used(source, program);
}

void program_extend(ValueSource *source, const Member *member, Bytes *program) {
    write_episode(&(Writer){source, program}, member);
    add_classes_if_used(source, program);
}

Span program_owner(Span program) {
    const char *mark = span_find(program, OWNER_MARK);
    if (!mark)
        return (Span){0};
    Span rest = span_from(program, mark + strlen(OWNER_MARK)), line = span_take_line(&rest);
    return (Span){line.data, line.size ? line.size - 1 : 0};
}

void program_write_sample(ValueSource *source, const Owner *owner, Bytes *program, Bytes *expression) {
    write_instance(&(Writer){source, program, .uses_samples = true, .is_for_survey = true}, owner,
                   expression);
}
