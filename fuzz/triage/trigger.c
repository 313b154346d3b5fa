#include "fuzz/triage/trigger.h"

#include "fuzz/generator/outline.h"

#include <glib.h>
#include <string.h>

enum { WIDTH = 60, DEEPEST = 4 };

static bool is_in_handler(const Outline *outline, int line) {
    for (; line >= 0; line = outline->lines[line].parent) {
        if (outline_token_among(outline, outline->lines[line].first_token, "except finally"))
            return true;
    }
    return false;
}

/* Whether the tokens only show what an earlier statement has computed. */
static bool is_idle(const Outline *outline, int first, int end) {
    return first >= end || (end == first + 1 && outline->tokens[first].kind == TOKEN_NAME);
}

static bool is_class(const Outline *outline, Span name) {
    for (int i = 1; i < outline->token_count; i++) {
        if (outline_token_is(outline, i - 1, "class") && span_equal(outline->tokens[i].text, name))
            return true;
    }
    return false;
}

/* If an instance of one of the program's own classes is made at this token, the last token of that; else 0.
 */
static int end_of_instance(const Outline *outline, int token) {
    if (!outline_token_is(outline, token + 1, "(") || outline_token_is(outline, token - 1, ".") ||
        outline_token_is(outline, token - 1, "class"))
        return 0;
    int close = outline->tokens[token + 1].partner;
    if (outline_token_is(outline, token, "type") && outline_token_is(outline, close + 1, "("))
        return outline->tokens[close + 1].partner;
    return is_class(outline, outline->tokens[token].text) ? close : 0;
}

/* What is inside more than `depth` brackets becomes "...". */
static GString *spell(const Outline *outline, int first, int end, int depth) {
    GString *text = g_string_new(NULL);
    for (int i = first; i < end; i++) {
        const Token *token = &outline->tokens[i];
        if (i > first && token[-1].text.data + token[-1].text.size < token->text.data)
            g_string_append_c(text, ' ');
        int last = end_of_instance(outline, i);
        Span word = last ? span_of_text("obj") : token->text;
        AUTO_BYTES escaped = {0};
        bytes_add_escaped(&escaped, word);
        g_string_append(text, span_of(&escaped).data);
        if (token->kind == TOKEN_OPEN && token->depth >= depth && token->partner > i + 2) {
            g_string_append(text, "...");
            last = token->partner;
            g_string_append_c(text, *outline->tokens[last].text.data);
        }
        i = MAX(i, last);
    }
    return text;
}

static char *shortened(const Outline *outline, int first, int end) {
    for (int depth = DEEPEST;; depth--) {
        g_autoptr(GString) text = spell(outline, first, end, depth);
        if (text->len <= WIDTH || depth == 0)
            return g_strdup_printf("%.*s%s", WIDTH, text->str, text->len > WIDTH ? "..." : "");
    }
}

char *trigger_in(const char *text, const char *empty) {
    AUTO_OUTLINE outline = outline_read(span_of_text(text));
    for (int i = outline.line_count - 1; i >= 0; i--) {
        const Line *line = &outline.lines[i];
        int first = line->first_token, end = line->end_token;
        if (outline_token_among(&outline, first, "try else"))
            first += 2;
        first += outline_token_is(&outline, first, "print");
        end -= outline_token_among(&outline, end - 1, ": ,");
        if (!is_idle(&outline, first, end) && !is_in_handler(&outline, i) &&
            !memmem(empty, strlen(empty), line->text.data, line->text.size))
            return shortened(&outline, first, end);
    }
    return NULL;
}
