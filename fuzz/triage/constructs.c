#include "fuzz/triage/constructs.h"

#include "fuzz/generator/outline.h"

#include <glib.h>
#include <string.h>

/* Those that only hold a program together, such as `print` and `def`, are left out. */
static const char telling[] =
    "and assert break class continue del exec finally for global if import in is lambda "
    "not or raise try while with yield @ ` + - * / // % ** << >> & | ^ ~ < > <= >= == != {";

static bool is_defined(const Outline *outline, Span name) {
    for (int i = 0; i < outline->token_count; i++) {
        if (span_equal(outline->tokens[i].text, name) &&
            (outline_token_among(outline, i - 1, "def class") || outline_token_is(outline, i + 1, "=")))
            return true;
    }
    return false;
}

static bool is_construct(const Outline *outline, int index) {
    const Token *token = &outline->tokens[index];
    if (outline_token_among(outline, index, telling))
        return true;
    if (token->kind != TOKEN_NAME || outline_token_is(outline, index, "print"))
        return false;
    bool is_used = outline_token_is(outline, index - 1, ".") || outline_token_is(outline, index + 1, "(");
    return span_starts(token->text, "__") || (is_used && !is_defined(outline, token->text));
}

/* Adds them to the set, or takes them out. */
static void gather(GTree *set, const char *text, bool adding) {
    enum { MOST_BYTES = 16384 };
    AUTO_OUTLINE outline = outline_read((Span){text, strnlen(text, MOST_BYTES)});
    for (int i = 0; i < outline.token_count; i++) {
        if (!is_construct(&outline, i))
            continue;
        g_autofree char *word = g_strndup(outline.tokens[i].text.data, outline.tokens[i].text.size);
        if (adding)
            g_tree_insert(set, g_steal_pointer(&word), NULL);
        else
            g_tree_remove(set, word);
    }
}

char *constructs_in(const char *text, const char *empty) {
    g_autoptr(GTree) found = g_tree_new_full((GCompareDataFunc)(void (*)(void))strcmp, NULL, g_free, NULL);
    gather(found, text, true);
    gather(found, empty, false);
    GString *list = g_string_new(NULL);
    for (GTreeNode *node = g_tree_node_first(found); node; node = g_tree_node_next(node))
        g_string_append_printf(list, "%s%s", list->len ? " " : "", (const char *)g_tree_node_key(node));
    return g_string_free(list, FALSE);
}
