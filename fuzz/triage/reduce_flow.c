/* Takes control flow away while keeping the values that it binds: a call becomes the function's body, and a
 * loop one of its turns. */
#include "fuzz/triage/reduction.h"

/* Finds the end of the item that starts at `token`, in the brackets that `close` ends. */
static int end_of_item(const Outline *outline, int token, int close) {
    while (token < close && !outline_token_is(outline, token, ","))
        token = MAX(outline->tokens[token].partner, token) + 1;
    return token;
}

static void add_assignment(Bytes *text, int indent, Span name, Span value) {
    bytes_format(text, "%*s", indent, "");
    bytes_add(text, name);
    bytes_format(text, " = ");
    bytes_add(text, value);
    bytes_format(text, "\n");
}

/* `parameters` and `arguments` are opening brackets. A method is called without its first parameter. */
static void add_bindings(Bytes *text, const Outline *outline, int parameters, int arguments, int indent) {
    int parameters_end = outline->tokens[parameters].partner,
        arguments_end = outline->tokens[arguments].partner;
    int parameter = parameters + 1, argument = arguments + 1;
    if (outline_token_is(outline, arguments - 2, "."))
        parameter = end_of_item(outline, parameter, parameters_end) + 1;
    for (int end; parameter < parameters_end; parameter = end + 1) {
        end = end_of_item(outline, parameter, parameters_end);
        int argument_end = end_of_item(outline, argument, arguments_end);
        Span name = outline->tokens[parameter].text;
        if (argument < argument_end)
            add_assignment(text, indent, name, outline_tokens_text(outline, argument, argument_end));
        else if (parameter + 2 < end)
            add_assignment(text, indent, name, outline_tokens_text(outline, parameter + 2, end));
        argument = argument_end + 1;
    }
}

static bool inline_at(Reduction *reduction, const Outline *outline, int definition, int caller, int name) {
    const Line *function = &outline->lines[definition], *call = &outline->lines[caller];
    AUTO_BYTES text = {0};
    if (function->parent >= 0)
        bytes_format(&text, "%*spass\n", function->indent, "");
    if (function->block_end < caller)
        bytes_add(&text, outline_lines_text(outline, function->block_end, caller));
    add_bindings(&text, outline, function->first_token + 2, name + 1, call->indent);
    AUTO_BYTES body = {0};
    outline_add_lines(&body, outline, definition + 1, function->block_end, call->indent);
    reduction_print_results(&body);
    bytes_add(&text, span_of(&body));
    return reduction_replace(reduction, outline_lines_text(outline, definition, call->statement_end),
                             span_of(&text));
}

static bool inline_function(Reduction *reduction, const Outline *outline, int index) {
    const Line *function = &outline->lines[index];
    if (!outline_token_is(outline, function->first_token, "def") || function->block_end <= index + 1 ||
        !outline_token_is(outline, function->first_token + 2, "("))
        return false;
    Span name = outline->tokens[function->first_token + 1].text;
    for (int caller = function->block_end; caller < outline->line_count; caller++) {
        for (int i = outline->lines[caller].first_token; i < outline->lines[caller].end_token; i++) {
            if (span_equal(outline->tokens[i].text, name) && outline_token_is(outline, i + 1, "(") &&
                inline_at(reduction, outline, index, caller, i))
                return true;
        }
    }
    return false;
}

static bool keep_one_turn(Reduction *reduction, const Outline *outline, int index) {
    const Line *loop = &outline->lines[index];
    int open = loop->first_token + 2;
    while (open < loop->end_token && !outline_token_is(outline, open - 1, "in"))
        open++;
    if (!outline_token_is(outline, loop->first_token, "for") || loop->block_end <= index + 1 ||
        open == loop->first_token + 2 || !outline_token_among(outline, open, "( ["))
        return false;
    for (int item = open + 1, end; item < outline->tokens[open].partner; item = end + 1) {
        if ((end = end_of_item(outline, item, outline->tokens[open].partner)) == item)
            return false;
        AUTO_BYTES text = {0};
        add_assignment(&text, loop->indent, outline_tokens_text(outline, loop->first_token + 1, open - 1),
                       outline_tokens_text(outline, item, end));
        outline_add_lines(&text, outline, index + 1, loop->block_end, loop->indent);
        if (reduction_replace(reduction, outline_lines_text(outline, index, loop->statement_end),
                              span_of(&text)))
            return true;
    }
    return false;
}

void reduce_flow(Reduction *reduction) {
    reduction_sweep(reduction, EACH_LINE, inline_function);
    reduction_sweep(reduction, EACH_LINE, keep_one_turn);
}
