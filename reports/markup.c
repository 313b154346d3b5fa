#include "reports/markup.h"

extern const char reports_style_css[], reports_tables_js[];

void markup(GString *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, escaped);
}

static char *script_hash(void) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize size = sizeof digest;
    g_checksum_update(checksum, (const guchar *)reports_tables_js, -1);
    g_checksum_get_digest(checksum, digest, &size);
    return g_base64_encode(digest, size);
}

/* The policy lets the page load nothing, and run no script but its own. */
GString *page_begin(const char *title) {
    GString *page = g_string_new(NULL);
    g_autofree char *hash = script_hash();
    markup(page,
           "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
           "<meta http-equiv=Content-Security-Policy "
           "content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n"
           "<meta name=viewport content=\"width=device-width\">\n<title>%s</title>\n",
           hash, title);
    g_string_append_printf(page, "<style>\n%s</style>\n<body>\n", reports_style_css);
    return page;
}

GString *page_end(GString *page) {
    g_string_append_printf(page, "<script>%s</script>\n</html>\n", reports_tables_js);
    return page;
}

void table_begin(GString *page, const char *headings) {
    g_auto(GStrv) names = g_strsplit(headings, "|", -1);
    markup(page, "<div class=wide><table class=sortable>\n<thead><tr>");
    for (char **name = names; *name; name++) {
        gboolean numeric = **name == '#';
        markup(page, "<th class=\"%s\"><button>%s</button>", numeric ? "n" : "", *name + numeric);
    }
    markup(page, "\n<tbody>");
}

void table_end(GString *page) {
    markup(page, "\n</table></div>\n");
}

void table_of_facts(GString *page, const GArray *facts) {
    markup(page, "<table>\n");
    for (guint i = 0; i < facts->len; i++) {
        const Fact *fact = &g_array_index(facts, Fact, i);
        markup(page, "<tr><th>%s<td>%s\n", fact->name, fact->text);
    }
    markup(page, "</table>\n");
}

void cell_count(GString *page, double count) {
    g_autoptr(GString) digits = g_string_new(NULL);
    g_string_printf(digits, "%.0f", MAX(count, 0));
    for (gssize at = (gssize)digits->len - 3; at > 0; at -= 3)
        g_string_insert_c(digits, at, ',');
    markup(page, "<td class=n data-key=%.0f>%s", count, digits->str);
}

void cell_percent(GString *page, double percent) {
    markup(page, "<td class=\"n bar\" data-key=%.2f style=\"--part:%.0f%%\">%.1f%%", percent, percent,
           percent);
}
