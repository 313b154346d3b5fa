#include "runtime/objects/signature.h"

#include "runtime/core/lifecycle.h"

#include <stdlib.h>
#include <string.h>

/* Signatures are parsed on first use and kept for the life of the process, outside any run's accounts. */

/* Inlined, it comes to a constant for a constant spelling. */
PY_UNTRACED PY_INLINED PyParameterKind PyParameterKind_Named(const char *spelling) {
#define IF_SPELT(name, text) strcmp(spelling, text) == 0 ? PY_KIND_##name:
    return PY_PARAMETER_KINDS(IF_SPELT)(Py_Fatal("unknown parameter kind '%s'", spelling), 0);
}

PY_UNTRACED static PyTypeObject *type_named(const char *name) {
    PyTypeObject *type;
    for (Py_ssize_t i = 0; (type = PyCore_StaticType(i)); i++) {
        if (strcmp(type->tp_name, name) == 0)
            return type;
    }
    Py_Fatal("unknown parameter type '%s'", name);
}

/* Cuts the text at `separator`, and returns what follows it, or NULL if it is not there. */
PY_UNTRACED static char *cut(char *text, const char *separator) {
    char *at = strstr(text, separator);
    if (!at)
        return NULL;
    *at = '\0';
    return at + strlen(separator);
}

/* Returns whether the parameter is optional. */
PY_UNTRACED static bool parse_parameter(char *text, PyParameter *parameter) {
    char *fallback = cut(text, " = "), *kind = cut(text, ": ");
    if (!kind)
        Py_Fatal("parameter '%s' has no kind", text);
    parameter->name = text;
    parameter->or_none = cut(kind, "|None");
    if (cut(kind, "!")) {
        parameter->type = type_named(strcmp(kind, "bytes") == 0 ? "str" : kind);
        parameter->type_words = strcmp(kind, "str") == 0 ? "string" : parameter->type->tp_name;
    }
    parameter->kind = parameter->type ? PY_KIND_INSTANCE : PyParameterKind_Named(kind);
    if (!fallback || strcmp(fallback, "_") == 0)
        return fallback;
    char *end = "";
    if (parameter->kind == PY_KIND_DOUBLE)
        parameter->fallback.d = strtod(fallback, &end);
    else
        parameter->fallback.i = strcmp(fallback, "max") == 0 ? PY_SSIZE_T_MAX : strtol(fallback, &end, 0);
    if (*end)
        Py_Fatal("parameter '%s' has the bad default '%s'", text, fallback);
    return true;
}

PY_UNTRACED static bool is_bare(const PySignature *signature) {
    bool bare = !signature->has_rest && signature->count <= PY_BARE_PARAMETERS;
    for (int i = 0; bare && i < signature->count; i++)
        bare = !signature->parameters[i].fallback.i;
    return bare;
}

PY_UNTRACED static uint8_t plain_counts(const PyMethodDef *def, const PySignature *signature) {
    if (def->ml_guard || def->ml_flags & (PY_HOST | PY_INTERNALS) ||
        signature->count + signature->has_rest > PY_PLAIN_PARAMETERS)
        return 0;
    unsigned counts = 0;
    for (int given = 0; given <= (signature->has_rest ? PY_PLAIN_PARAMETERS : signature->count); given++) {
        counts |= (given >= signature->required) << given;
        if (given < signature->count && signature->parameters[given].kind < PY_KIND_ANY)
            break;
    }
    return counts;
}

PY_UNTRACED const PySignature *PySignature_Parse(PyMethodDef *def) {
    if (def->ml_parsed)
        return def->ml_parsed;
    size_t slots = 1;
    for (const char *c = def->ml_signature; *c; c++)
        slots += *c == ',';
    size_t head = sizeof(PySignature) + slots * sizeof(PyParameter), size = strlen(def->ml_signature) + 1;
    PySignature *signature = calloc(1, head + size);
    if (!signature)
        Py_Fatal("no memory for the signature of %s", def->ml_name);
    char *name = memcpy((char *)signature + head, def->ml_signature, size);
    char *result = cut(name, " -> "), *text = cut(name, "(");
    if (!text || !cut(text, ")") || slots > PY_MAX_PARAMETERS)
        Py_Fatal("bad signature of %s: %s", def->ml_name, def->ml_signature);
    signature->error_name = *name == '?' ? NULL : *name ? name : def->ml_name;
    signature->result = result ? result : "any";
    for (char *next; text && *text; text = next) {
        next = cut(text, ", ");
        signature->has_rest = *text == '*';
        PyParameter *parameter = &signature->parameters[signature->count];
        bool optional = parse_parameter(text + signature->has_rest, parameter);
        if (signature->has_rest)
            break;
        signature->count++;
        if (!optional)
            signature->required = signature->count;
    }
    signature->plain_counts = plain_counts(def, signature);
    signature->bare_counts = is_bare(signature) ? signature->plain_counts : 0;
    for (const char *c = def->ml_name; *c; c++)
        signature->feedback_site = signature->feedback_site * 131 + (unsigned char)*c;
    return def->ml_parsed = signature;
}
