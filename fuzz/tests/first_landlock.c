/* A library to preload. It answers the probe for Landlock's version as Linux 5.13 to 5.18 do. */
#include <dlfcn.h>
#include <linux/landlock.h>
#include <stdarg.h>
#include <sys/syscall.h>

long syscall(long number, ...) {
    long words[6];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, long);
    va_end(arguments);
    if (number == SYS_landlock_create_ruleset && (unsigned)words[2] == LANDLOCK_CREATE_RULESET_VERSION)
        return 1;
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall");
    return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}
