/* Writes HTML and XML. */
#pragma once

#include "reports/fields.h"
#include "reports/report.h"

/* The format is markup, and the arguments are text. */
void markup(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

GString *page_begin(const char *title);
/* Returns the page. */
GString *page_end(GString *page);

/* Starts a table that a click on a heading sorts. The headings are parted by '|', and one that starts with
 * '#' stands over numbers. */
void table_begin(GString *page, const char *headings);
void table_end(GString *page);
void table_of_facts(GString *page, const GArray *facts);
void cell_count(GString *page, double count);
/* A percentage, drawn as a bar too. */
void cell_percent(GString *page, double percent);

/* The sections of the overview that have a file of their own. Each adds nothing if it has nothing to show. */
void section_plots(GString *page, const Report *report);
void section_coverage(GString *page, const json_t *coverage);
void section_results(GString *page, const Report *report);
