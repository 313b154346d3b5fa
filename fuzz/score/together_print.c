/* The text of a score of faults that were planted together. */
#include "fuzz/score/together.h"
#include "reports/fields.h"

#include <stdio.h>

static void print_fault(const json_t *result) {
    const json_t *corpus = json_object_get(result, "corpus"), *fuzzing = json_object_get(result, "fuzzing");
    g_autofree char *place = cli_escape(text_at(result, "file"), -1);
    printf("%s:%.0f: %s: ", place, number_at(result, "line"), text_at(result, "kind"));
    if (fuzzing)
        printf("found after %.0f s by %s in %s%s", number_at(fuzzing, "seconds"),
               text_at(fuzzing, "detector"), text_at(fuzzing, "target"), corpus ? "; " : "\n");
    if (corpus)
        printf("the corpus shows it by %s in %s\n", text_at(corpus, "detector"), text_at(corpus, "target"));
    if (!corpus && !fuzzing)
        printf("%s: %s\n", text_at(result, "verdict"), text_at(result, "reason"));
}

static void print_row(const char *name, const json_t *tally) {
    printf("%-21s %7.0f %10.0f %8.0f %4.0f %6.0f %7.0f\n", name, number_at(tally, "mutants"),
           number_at(tally, "equivalent"), number_at(tally, "unproved"), number_at(tally, "caught"),
           number_at(tally, "caught_by_corpus"), number_at(tally, "caught_by_fuzzing"));
}

void together_print(const json_t *score) {
    size_t index;
    const char *name;
    json_t *entry;
    double last = 0;
    json_array_foreach(json_object_get(score, "results"), index, entry) {
        print_fault(entry);
        last = MAX(last, number_at(json_object_get(entry, "fuzzing"), "seconds"));
    }
    json_array_foreach(json_object_get(score, "unattributed"), index, entry) {
        g_autofree char *title = cli_escape(text_at(entry, "finding"), -1);
        printf("No one fault explains this finding: %s\n", title);
    }
    printf("\n%-21s planted equivalent unproved real corpus fuzzing\n", "");
    json_object_foreach(json_object_get(score, "kinds"), name, entry) print_row(name, entry);
    print_row("all", score);
    double open = number_at(score, "mutants") - number_at(score, "equivalent") - number_at(score, "trivial");
    printf("\nOf %.0f faults that are not known to be equivalent or trivial, the corpus alone shows %.0f.\n",
           open, number_at(score, "caught_by_corpus"));
    if (number_at(score, "fuzzing_seconds") == 0)
        return;
    printf("From no seeds, %.0f s of fuzzing find %.0f", number_at(score, "fuzzing_seconds"),
           number_at(score, "caught_by_fuzzing"));
    if (number_at(score, "caught_by_fuzzing") > 0)
        printf(", the last after %.0f s", last);
    puts(".");
}
