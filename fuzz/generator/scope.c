#include "fuzz/generator/scope.h"

#include <string.h>

void scope_clear(Scope *scope) {
    scope->entries[0] = (ScopeEntry){0};
    scope->count = 1;
    scope->top = 0;
}

void scope_indent(Scope *scope, int indent) {
    while (scope->entries[scope->top].indent > indent)
        scope->top = scope->entries[scope->top].previous;
}

unsigned scope_conditions(const Scope *scope) {
    return scope->entries[scope->top].conditions;
}

int scope_depth(const Scope *scope) {
    return scope->entries[scope->top].depth;
}

/* NULL if there is no room. Variables leave half of it to blocks, which decide what compiles. */
static ScopeEntry *push(Scope *scope, const Sort *sort, int indent) {
    if (scope->count >= (sort ? SCOPE_ENTRIES / 2 : SCOPE_ENTRIES))
        return NULL;
    ScopeEntry *entry = &scope->entries[scope->count];
    *entry = (ScopeEntry){sort, .previous = scope->top, indent, scope_conditions(scope), scope_depth(scope)};
    scope->top = scope->count++;
    return entry;
}

static const char *literal_sort(const Outline *outline, int token) {
    Span text = outline->tokens[token].text;
    char last = (char)(text.data[text.size - 1] | ' ');
    switch (outline->tokens[token].kind) {
    case TOKEN_STRING:
        return (*text.data | ' ') == 'u' ? "unicode" : "str";
    case TOKEN_NUMBER:
        if (last == 'l' || last == 'j')
            return last == 'l' ? "long" : "complex";
        return span_find(text, ".") || (span_find(text, "e") && !span_find(text, "x")) ? "float" : "int";
    case TOKEN_OPEN:
        if (*text.data != '(')
            return *text.data == '[' ? "list" : "dict";
        for (int i = token + 1; i < outline->tokens[token].partner; i = outline->tokens[i].partner + 1) {
            if (outline_token_is(outline, i, ","))
                return "tuple";
        }
        return NULL;
    default:
        return outline_token_among(outline, token, "True False") ? "bool" : NULL;
    }
}

const Sort *scope_sort_of_numbered(const Outline *outline, int token) {
    Span name = outline->tokens[token].text;
    const Sort *sort = outline->tokens[token].kind == TOKEN_NAME ? grammar_sort_of_variable(name) : NULL;
    return sort && sort->name.size < name.size ? sort : NULL;
}

const Sort *scope_guess_sort(const Outline *outline, int token) {
    const char *name = literal_sort(outline, token);
    if (name)
        return grammar_sort(name);
    return scope_sort_of_numbered(outline, token);
}

int scope_last_assignment(const Outline *outline, const Line *line) {
    int last = line->first_token - 1;
    for (int i = line->first_token; i < line->end_token && !outline_token_is(outline, i, "lambda");
         i = outline->tokens[i].partner + 1) {
        Span text = outline->tokens[i].text;
        if (outline->tokens[i].kind == TOKEN_OPERATOR && text.data[text.size - 1] == '=' &&
            !outline_token_among(outline, i, "== != <= >="))
            last = i;
    }
    return last;
}

static int find_token(const Outline *outline, const Line *line, const char *text) {
    int at = line->first_token;
    while (at < line->end_token && !outline_token_is(outline, at, text))
        at++;
    return at;
}

bool scope_is_binding(const Outline *outline, const Line *line, int token) {
    int first = line->first_token;
    if (outline->tokens[token].kind != TOKEN_NAME || outline_token_is(outline, token - 1, "."))
        return false;
    if (token > first && outline_token_among(outline, token - 1, "def class as import"))
        return !outline_token_is(outline, token + 1, "as");
    if (outline_token_is(outline, first, "def"))
        return outline_token_among(outline, token - 1, "( , * **");
    if (outline_token_among(outline, token + 1, ". [ (") || outline_token_is(outline, token - 1, "["))
        return false;
    if (outline_token_is(outline, first, "for"))
        return token > first && token < find_token(outline, line, "in");
    int assignment = scope_last_assignment(outline, line);
    return token < assignment && outline_token_is(outline, assignment, "=") &&
           outline->tokens[token].depth == 0;
}

static const Sort *sort_of_binding(const Outline *outline, const Line *line, int token) {
    const Sort *sort = grammar_sort_of_variable(outline->tokens[token].text);
    int value = token + 2;
    if (!sort && token == line->first_token && value < line->end_token &&
        outline->tokens[value].partner + 1 == line->end_token)
        sort = scope_guess_sort(outline, value);
    return sort ? sort : grammar_sort("unknown");
}

static void bind(Scope *scope, const Outline *outline, const Line *line, int token, int indent) {
    Span name = outline->tokens[token].text;
    ScopeEntry *entry =
        name.size <= LONGEST_NAME ? push(scope, sort_of_binding(outline, line, token), indent) : NULL;
    if (entry)
        memcpy(entry->name, name.data, name.size);
}

/* While a function is being written, only its name tells. */
static bool yields(const Outline *outline, const Line *line) {
    for (const Line *inner = line; inner < outline->lines + line->block_end;) {
        if (inner != line && outline_token_is(outline, inner->first_token, "def")) {
            inner = outline->lines + inner->block_end;
            continue;
        }
        if (find_token(outline, inner, "yield") < inner->end_token)
            return true;
        inner++;
    }
    return line->end_token > line->first_token + 1 &&
           span_starts(outline->tokens[line->first_token + 1].text, "yielder");
}

static unsigned conditions_within(unsigned outer, const Outline *outline, const Line *line) {
    int first = line->first_token;
    if (outline_token_is(outline, first, "def"))
        return IN_FUNCTION | IN_REPEATED | (yields(outline, line) ? IN_GENERATOR : 0);
    if (outline_token_is(outline, first, "class"))
        return IN_CLASS | (outer & IN_REPEATED);
    if (outline_token_among(outline, first, "for while"))
        return (outer | IN_LOOP | IN_REPEATED) & ~IN_FINALLY;
    if (outline_token_is(outline, first, "except"))
        return outer | IN_HANDLER;
    return outer | (outline_token_is(outline, first, "finally") ? IN_FINALLY : 0);
}

void scope_add_line(Scope *scope, const Outline *outline, int index) {
    enum { MOST_BINDINGS = 40 }; /* tokens looked at, to stay linear on a long line */
    const Line *line = &outline->lines[index];
    int token = line->first_token, indent = line->indent;
    scope_indent(scope, indent);
    bool defines = outline_token_among(outline, token, "def class") && token + 1 < line->end_token;
    if (defines) {
        bind(scope, outline, line, token + 1, indent);
        token += 2;
    }
    if (defines || outline_token_among(outline, token, "if elif else for while try except finally with")) {
        ScopeEntry *block = push(scope, NULL, ++indent);
        if (block)
            *block = (ScopeEntry){.previous = block->previous,
                                  indent,
                                  conditions_within(block->conditions, outline, line),
                                  block->depth + 1,
                                  defines};
    }
    for (; token < Py_MIN(line->end_token, line->first_token + MOST_BINDINGS); token++) {
        if (scope_is_binding(outline, line, token))
            bind(scope, outline, line, token, indent);
    }
}

void scope_seek(Scope *scope, const Outline *outline, int end, int indent) {
    scope_clear(scope);
    for (int i = 0; i < end;) {
        scope_add_line(scope, outline, i);
        bool is_around = outline->lines[i].block_end >= end;
        i = is_around ? i + 1 : outline->lines[i].block_end;
    }
    scope_indent(scope, indent);
}

/* What is being defined is left out, so that no function calls itself; so are the names in a class's body. */
const char *scope_choose(const Scope *scope, const Sort *sort, bool own, Random *random) {
    const char *chosen = NULL;
    bool is_outer = false, is_being_defined = false;
    int seen = 0;
    for (const ScopeEntry *entry = &scope->entries[scope->top]; entry != scope->entries && !(own && is_outer);
         entry = &scope->entries[entry->previous]) {
        if (entry->sort == sort && !is_being_defined && !(is_outer && entry->conditions & IN_CLASS) &&
            random_keeps(random, &seen))
            chosen = entry->name;
        is_outer |= is_being_defined = entry->is_definition;
    }
    return chosen;
}
