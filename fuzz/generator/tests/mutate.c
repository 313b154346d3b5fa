/* mutate SEED COUNT FOLDER [PROGRAM...]: writes COUNT descendants of the programs, each made from earlier
 * ones as in a campaign that keeps every input. */
#include "fuzz/generator/generator.h"
#include "fuzz/generator/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { POOL = 200, LIMIT = 16384 };

static Bytes pool[POOL];

int main(int argc, char **argv) {
    if (argc < 4)
        return 2;
    Random random = {strtoul(argv[1], NULL, 10)};
    int size = 0;
    for (; size < Py_MIN(argc - 4, POOL); size++) {
        static char text[LIMIT];
        FILE *file = must_have(fopen(argv[4 + size], "rb"));
        bytes_set(&pool[size], (Span){text, fread(text, 1, sizeof text, file)});
        fclose(file);
    }
    size = Py_MAX(size, 1);
    for (long i = 0; i < strtol(argv[2], NULL, 10); i++) {
        Span parent = span_of(&pool[random_below(&random, size)]),
             other = span_of(&pool[random_below(&random, size)]);
        Span child = mutate_program(random_next(&random), LIMIT, parent, other);
        AUTO_FREE char *path = format_text("%s/%06ld.py", argv[3], i);
        FILE *file = must_have(fopen(path, "wb"));
        if (fwrite(child.data, 1, child.size, file) != child.size || fclose(file) != 0)
            return 2;
        bytes_set(&pool[size < POOL ? size++ : random_below(&random, POOL)], child);
    }
    return 0;
}
