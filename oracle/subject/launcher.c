/* py27-launcher: runs a stock CPython with every object under ASan's allocator.
 *
 *     py27-launcher LIBPYTHON EXECUTABLE [ARGUMENT...]
 *
 * It is linked with ASan and exports its symbols, so the three functions below replace pymalloc, and an
 * extension that was built with ASan finds its runtime here. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

void *PyObject_Malloc(size_t size) {
    return malloc(size ?: 1);
}

void *PyObject_Realloc(void *block, size_t size) {
    return realloc(block, size ?: 1);
}

void PyObject_Free(void *block) {
    free(block);
}

/* For a run by hand, as in a bug report. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:max_free_fill_size=4096:allocator_may_return_null=1:handle_abort=1";
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: py27-launcher LIBPYTHON EXECUTABLE [ARGUMENT...]\n", stderr);
        return 2;
    }
    void *library = dlopen(argv[1], RTLD_LAZY | RTLD_GLOBAL);
    int (*python_main)(int, char **) = library ? dlsym(library, "Py_Main") : NULL;
    if (!python_main) {
        fprintf(stderr, "py27-launcher: %s\n", dlerror());
        return 2;
    }
    return python_main(argc - 2, argv + 2);
}
