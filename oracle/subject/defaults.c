/* An interpreter that is built with `py27fuzz config` must also run by itself, as it does during its own
 * build. CPython does not free everything at exit. */

/* The linker is told to pull in this symbol. */
const char py27fuzz_defaults;

__attribute__((visibility("default"))) const char *__asan_default_options(void) {
    return "detect_leaks=0:allocator_may_return_null=1";
}
