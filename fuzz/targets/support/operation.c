#include "fuzz/targets/support/operation.h"

#include <string.h>

int operation_deciding_operand(PyOpcode opcode, unsigned argument) {
    static const struct {
        const char *prefix;
        int operand;
    } families[] = {
        {"UNARY_", 0},       {"BINARY_", 0},       {"INPLACE_", 0},      {"SLICE_", 0},
        {"DELETE_SLICE", 0}, {"DELETE_SUBSCR", 0}, {"DELETE_ATTR", 0},   {"LOAD_ATTR", 0},
        {"STORE_SLICE", 1},  {"STORE_SUBSCR", 1},  {"STORE_ATTR", 1},    {"GET_ITER", 0},
        {"FOR_ITER", 0},     {"PRINT_ITEM", 0},    {"CALL_FUNCTION", 0}, {"COMPARE_OP", 0},
    };
    if (opcode == COMPARE_OP && argument >= PyCmp_IN)
        return argument <= PyCmp_NOT_IN ? 1 : -1;
    for (int i = 0; i < Py_COUNT(families); i++) {
        if (span_starts(span_of_text(py_opcodes[opcode].name), families[i].prefix))
            return families[i].operand;
    }
    return -1;
}

static bool starts(const char *text, const char *prefix) {
    return span_starts(span_of_text(text), prefix);
}

/* Types that share their code share a name. */
static const char *family_of(const char *type) {
    static const char *const families[][2] = {{"bool", "int"},      {"str", "text"},
                                              {"unicode", "text"},  {"bytearray", "text"},
                                              {"frozenset", "set"}, {"dictproxy", "dict"}};
    for (int i = 0; i < Py_COUNT(families); i++) {
        if (strcmp(type, families[i][0]) == 0)
            return families[i][1];
    }
    return type;
}

/* The op that a special method such as "__radd__()" stands for, or NOP. */
static PyOpcode opcode_for(const char *method) {
    static const struct {
        const char *name;
        PyOpcode opcode;
    } specials[] = {
        {"add", BINARY_ADD},
        {"sub", BINARY_SUBTRACT},
        {"mul", BINARY_MULTIPLY},
        {"div", BINARY_DIVIDE},
        {"truediv", BINARY_TRUE_DIVIDE},
        {"floordiv", BINARY_FLOOR_DIVIDE},
        {"mod", BINARY_MODULO},
        {"pow", BINARY_POWER},
        {"lshift", BINARY_LSHIFT},
        {"rshift", BINARY_RSHIFT},
        {"and", BINARY_AND},
        {"or", BINARY_OR},
        {"xor", BINARY_XOR},
        {"neg", UNARY_NEGATIVE},
        {"invert", UNARY_INVERT},
        {"getitem", BINARY_SUBSCR},
        {"setitem", STORE_SUBSCR},
        {"delitem", DELETE_SUBSCR},
        {"getslice", SLICE_3},
        {"setslice", STORE_SLICE_3},
        {"delslice", DELETE_SLICE_3},
    };
    for (int i = 0; i < Py_COUNT(specials) && starts(method, "__"); i++) {
        AUTO_FREE char *ending = format_text("%s__()", specials[i].name);
        if (strcmp(method + 2, ending) == 0 ||
            ((method[2] == 'r' || method[2] == 'i') && strcmp(method + 3, ending) == 0))
            return specials[i].opcode;
    }
    return NOP;
}

/* A method and its mirror image share their code too. */
static const char *unmirrored(const char *method) {
    static const char *const mirrors[] = {"lstrip()",     "rstrip()", "rsplit()",
                                          "rpartition()", "rfind()",  "rindex()"};
    for (int i = 0; i < Py_COUNT(mirrors); i++) {
        if (strcmp(method, mirrors[i]) == 0)
            return method + 1;
    }
    return method;
}

static void add_call(Bytes *name, const char *callee) {
    const char *dot = strrchr(callee, '.');
    if (!dot)
        return bytes_format(name, "%s", callee);
    AUTO_FREE char *type = must_have(strndup(callee, dot - callee));
    if (opcode_for(dot + 1) == NOP)
        bytes_format(name, "%s.%s", family_of(type), unmirrored(dot + 1));
    else
        operation_add_name(name, opcode_for(dot + 1), type, "");
}

void operation_add_name(Bytes *name, PyOpcode opcode, const char *decider, const char *next) {
    if (strchr(decider, '('))
        return add_call(name, decider);
    const char *op = py_opcodes[opcode].name;
    bool in_place = starts(op, "INPLACE_"),
         is_binary = in_place || opcode == COMPARE_OP || starts(op, "BINARY_");
    /* An int leaves the work to the other operand. */
    if (is_binary && *next && strcmp(family_of(decider), "int") == 0)
        decider = next;
    if (in_place)
        bytes_format(name, "BINARY_%s", op + strlen("INPLACE_"));
    else
        bytes_format(name, "%.*s", (int)(strlen(op) - (strstr(op, "SLICE_") ? strlen("_N") : 0)), op);
    if (*decider)
        bytes_format(name, " on %s", family_of(decider));
}
