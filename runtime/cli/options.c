#include "runtime/cli/options.h"

#include "runtime/objects/hash_secret.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#define USAGE "usage: %s [option] ... [-c cmd | -m mod | file | -] [arg] ...\n"

static const char help[] =
    "A Python 2.7 runtime made to be fuzzed.\n"
    "  -c cmd   run the text as a program          -m mod   run a module as a script\n"
    "  -i       give the prompt after the program  -u       do not buffer the standard streams\n"
    "  -S       do not import site                 -s       leave out the user's site folder\n"
    "  -E       ignore the PYTHON* variables       -B       write no .pyc files\n"
    "  -O       drop assertions (-OO: docstrings)  -Q arg   division: old, new, warn or warnall\n"
    "  -t       warn of mixed tabs (-tt: refuse)   -b       warn of bytearray against unicode\n"
    "  -W arg   add a warning filter               -x       skip the script's first line\n"
    "  -R       randomise the hashes of strings    -v       name each module as it is imported\n"
    "  -V       print the version                  -h       print this help\n"
    "PYTHONHOME names the prefix that holds lib/python2.7, and PYTHONPATH further folders of modules.\n";

static int wrong_call(const char *program) {
    fprintf(stderr, USAGE "Try `python -h' for more information.\n", program);
    return 2;
}

const char *options_variable(const PyConfig *config, const char *name) {
    const char *value = config->ignore_environment ? NULL : getenv(name);
    return value && *value ? value : NULL;
}

static bool choose_division(PyConfig *config, const char *choice) {
    config->division_new = strcmp(choice, "new") == 0;
    config->division_warning = strcmp(choice, "warn") == 0 ? 1 : strcmp(choice, "warnall") == 0 ? 2 : 0;
    return config->division_new || config->division_warning || strcmp(choice, "old") == 0;
}

static int level(const PyConfig *config, const char *name, int given) {
    const char *value = options_variable(config, name);
    return value ? Py_MAX(Py_MAX((int)strtol(value, NULL, 10), 1), given) : given;
}

enum { MOST_FILTERS = 256 };
static char *filters[MOST_FILTERS];

static bool add_filter(PyConfig *config, char *filter) {
    if (config->warning_count == MOST_FILTERS) {
        fprintf(stderr, "more than %d warning filters\n", MOST_FILTERS);
        return false;
    }
    filters[config->warning_count++] = filter;
    config->warnings = filters;
    return true;
}

/* A seed gives the same secret as on CPython, and so the same order of dicts. */
static bool choose_hash_secret(const PyConfig *config) {
    const char *given = options_variable(config, "PYTHONHASHSEED");
    unsigned char bytes[2 * sizeof(long)] = {0};
    if (!given || strcmp(given, "0") != 0)
        py_hash_secret.flag = level(config, "PYTHONHASHSEED", py_hash_secret.flag);
    if (given && strcmp(given, "random") != 0) {
        char *end;
        unsigned long seed = strtoul(given, &end, 10);
        if (*end || seed > UINT32_MAX) {
            fputs("PYTHONHASHSEED must be \"random\" or an integer in range [0; 4294967295]\n", stderr);
            return false;
        }
        uint32_t state = (uint32_t)seed;
        for (int i = 0; seed && i < Py_COUNT(bytes); i++)
            bytes[i] = (unsigned char)((state = state * 214013 + 2531011) >> 16);
    } else if (py_hash_secret.flag && getrandom(bytes, sizeof bytes, 0) < 0) {
        perror("cannot randomise hashes");
        return false;
    }
    memcpy(&py_hash_secret.prefix, bytes, sizeof(long));
    memcpy(&py_hash_secret.suffix, bytes + sizeof(long), sizeof(long));
    return true;
}

static bool read_environment(PyConfig *config) {
    static char *kept;
    config->path = options_variable(config, "PYTHONPATH");
    config->optimize = level(config, "PYTHONOPTIMIZE", config->optimize);
    config->verbose = level(config, "PYTHONVERBOSE", config->verbose);
    config->inspect = Py_MAX(config->inspect, options_variable(config, "PYTHONINSPECT") != NULL);
    config->unbuffered |= options_variable(config, "PYTHONUNBUFFERED") != NULL;
    config->no_user_site |= options_variable(config, "PYTHONNOUSERSITE") != NULL;
    config->dont_write_bytecode |= options_variable(config, "PYTHONDONTWRITEBYTECODE") != NULL;
    const char *listed = options_variable(config, "PYTHONWARNINGS");
    kept = listed ? strdup(listed) : NULL;
    for (char *filter = kept ? strtok(kept, ",") : NULL; filter; filter = strtok(NULL, ",")) {
        if (!add_filter(config, filter))
            return false;
    }
    return choose_hash_secret(config);
}

/* Returns OPTIONS_PROCEED or an exit status. */
static int apply(Options *options, int option, char **argv) {
    PyConfig *config = &options->config;
    switch (option) {
    case 'c':
        options->command = optarg;
        break;
    case 'm':
        options->module = optarg;
        break;
    case 'i':
        config->inspect++, config->interactive++;
        break;
    case 'b':
        config->bytes_warning++;
        break;
    case 'O':
        config->optimize++;
        break;
    case 't':
        config->tabcheck++;
        break;
    case 'v':
        config->verbose++;
        break;
    case 'R':
        py_hash_secret.flag++;
        break;
    case 'B':
        config->dont_write_bytecode = true;
        break;
    case 'E':
        config->ignore_environment = true;
        break;
    case 's':
        config->no_user_site = true;
        break;
    case 'S':
        config->no_site = true;
        break;
    case 'u':
        config->unbuffered = true;
        break;
    case 'x':
        options->skip_first_line = true;
        break;
    case 'W':
        return add_filter(config, optarg) ? OPTIONS_PROCEED : 2;
    case 'Q':
        if (choose_division(config, optarg))
            break;
        fputs("-Q option should be `-Qold', `-Qwarn', `-Qwarnall', or `-Qnew' only\n", stderr);
        return wrong_call(argv[0]);
    case 'V':
        fputs("Python " PY_VERSION "\n", stderr);
        return 0;
    case 'h':
        printf(USAGE "%s", argv[0], help);
        return 0;
    case ':':
        fprintf(stderr, "Argument expected for the -%c option\n", optopt);
        return wrong_call(argv[0]);
    case '3':
    case 'U':
    case 'd':
        fprintf(stderr, "py27 does not support the -%c option\n", option);
        return 2;
    default:
        fprintf(stderr, "Unknown option: -%c\n", optopt ? optopt : '-');
        return wrong_call(argv[0]);
    }
    return OPTIONS_PROCEED;
}

int options_read(Options *options, int argc, char **argv) {
    static const struct option spelled_out[] = {
        {"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, 'V'}, {0}};
    *options = (Options){0};
    while (!options->command && !options->module) {
        int option = getopt_long(argc, argv, "+:c:m:ibOtvBEsSuxW:Q:Vh3RUd", spelled_out, NULL);
        if (option == -1)
            break;
        int status = apply(options, option, argv);
        if (status != OPTIONS_PROCEED)
            return status;
    }
    if (options->command || options->module)
        argv[--optind] = "-c";
    else if (optind < argc && strcmp(argv[optind], "-") != 0)
        options->script = argv[optind];
    options->config.argc = argc - optind;
    options->config.argv = argv + optind;
    return read_environment(&options->config) ? OPTIONS_PROCEED : 2;
}
