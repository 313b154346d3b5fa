/* reset_share FOLDER: gives each program there to the diff target, and prints the CPU seconds that this
 * process spent on the run, and on PyCore_Reset within it. The linker sends the calls of that here. */
#include "fuzz/targets/target.h"

#include <glob.h>
#include <stdio.h>
#include <time.h>

void __real_PyCore_Reset(void);
void __wrap_PyCore_Reset(void);

static double in_reset;

static double cpu_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

void __wrap_PyCore_Reset(void) {
    in_reset -= cpu_now();
    __real_PyCore_Reset();
    in_reset += cpu_now();
}

int main(int argc, char **argv) {
    AUTO_FREE char *pattern = format_text("%s/*.py", argv[argc - 1]);
    glob_t programs;
    if (argc != 2 || glob(pattern, 0, NULL, &programs) != 0)
        target_give_up("give reset_share a folder of programs");
    const Target *target = target_choose("diff");
    for (size_t i = 0; i < programs.gl_pathc; i++) {
        static char text[1 << 16];
        FILE *file = must_have(fopen(programs.gl_pathv[i], "rb"));
        Span program = {text, fread(text, 1, sizeof text, file)};
        fclose(file);
        in_reset = 0;
        double started = cpu_now();
        target_run(target, program);
        printf("%.9f %.9f\n", cpu_now() - started, in_reset);
    }
    globfree(&programs);
    return 0;
}
