/* Prints the generator's rules for all that the runtime has in C: functions, constructors, methods, slots and
 * attributes. It runs when the generator is built, so a new method is fuzzed the day it is written.
 *
 * For an owner such as `list` (a type, a module, or `builtin`), it defines:
 *
 *     list.append.call  that call; grammar/ may define `list.append` or `.append` to take its place
 *     list.member       any of those
 *     list.int.result   whole expressions, for the calls that are declared to give an int
 *
 * The sorts native.variable, native.value, native.slot and native.module are statements that show a member
 * of any owner. The third goes straight to the type, past all that an object could put in the way.
 * native.store sets an attribute. An argument has the first sort that there is of OWNER.NAME/PARAMETER,
 * NAME/PARAMETER, OWNER/PARAMETER, /PARAMETER, OWNER@KIND, @KIND, KIND and any. The parameters of a slot are
 * called 1, 2 and 3. */
#include "runtime/core/lifecycle.h"
#include "runtime/core/nondeterminism.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/module.h"
#include "runtime/objects/native_function.h"
#include "runtime/objects/signature.h"
#include "runtime/objects/str.h"
#include "runtime/objects/type/slots.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"

#include <ctype.h>
#include <string.h>

enum {
    METHOD_WEIGHT = 60,
    SLOT_WEIGHT = 15,
    INTERNALS_WEIGHT = 8, /* what tells of the implementation can never match, and need only be sound */
    MODULE_WEIGHT = 4,
    MOST_EXTRA_ARGUMENTS = 2
};

typedef struct {
    char sort[64];
    const char *receiver; /* what stands before a member's name, with %s for the sort */
    int weight;           /* of all its members */
    int slot_count;
} Owner;

/* `collections.deque` gives `deque`. */
static void name_sort(char (*sort)[64], const char *name) {
    snprintf(*sort, sizeof *sort, "%s", strrchr(name, '.') ? strrchr(name, '.') + 1 : name);
    for (char *at = *sort; *at; at++)
        *at = isalnum(*at) ? *at : '_';
}

static void print_argument(const Owner *owner, const char *name, const char *parameter, const char *kind) {
    printf("${%1$s.%2$s/%3$s|%2$s/%3$s|%1$s/%3$s|/%3$s|%1$s@%4$s|@%4$s|%4$s|any}", owner->sort, name,
           parameter, kind);
}

static void print_parameter(const Owner *owner, const char *name, const PyParameter *parameter) {
#define SPELLING(enumerator, spelling) spelling,
    static const char *const spellings[] = {PY_PARAMETER_KINDS(SPELLING)};
    char kind[64];
    if (parameter->kind == PY_KIND_INSTANCE)
        name_sort(&kind, parameter->type->tp_name);
    else
        name_sort(&kind, parameter->kind == PY_KIND_SELF ? owner->sort : spellings[parameter->kind]);
    print_argument(owner, name, parameter->name, kind);
}

/* The arguments from `named` on go by keyword. */
static void print_call(const Owner *owner, const char *name, PyMethodDef *def, int count, int named) {
    const PySignature *signature = PySignature_Of(def);
    bool is_shown = !(def->ml_flags & PY_INTERNALS);
    printf("%s.%s.call %d: %s(", owner->sort, name, count == signature->required && named == count ? 20 : 10,
           name);
    for (int i = 0; i < count; i++) {
        const PyParameter *parameter = &signature->parameters[Py_MIN(i, signature->count)];
        printf("%s%s%s", i ? ", " : "", i < named ? "" : parameter->name, i < named ? "" : "=");
        print_parameter(owner, name, parameter);
    }
    puts(is_shown ? ")" : ") and 0");
}

static void print_choice(const Owner *owner, const char *name) {
    printf("${%1$s.%2$s|.%2$s|%1$s.%2$s.call}\n", owner->sort, name);
}

static void add_member(Owner *owner, const char *name, int weight) {
    printf("%s.member %d: ", owner->sort, weight);
    print_choice(owner, name);
    owner->weight += weight;
}

static void add_function(Owner *owner, const char *name, PyMethodDef *def) {
    if (def->ml_flags & PY_HOST)
        return;
    const PySignature *signature = PySignature_Of(def);
    for (int count = signature->required;
         count <= signature->count + signature->has_rest * MOST_EXTRA_ARGUMENTS; count++)
        print_call(owner, name, def, count, count);
    if ((def->ml_flags & PY_STYLE_MASK) == PY_KEYWORDS && signature->count > 0)
        print_call(owner, name, def, signature->count, signature->count / 2);
    bool is_special = name[0] == '_' || (isupper(name[0]) && strcmp(owner->sort, "builtin") == 0) ||
                      def->ml_flags & PY_INTERNALS;
    add_member(owner, name,
               def->ml_flags & PY_INTERNALS ? INTERNALS_WEIGHT
               : is_special                 ? SLOT_WEIGHT
                                            : METHOD_WEIGHT);
    if (is_special)
        return;
    char result[64];
    name_sort(&result, strcmp(signature->result, "self") == 0 ? owner->sort : signature->result);
    printf("%s.%s.result: ", owner->sort, result);
    printf(owner->receiver, owner->sort); /* NOLINT(clang-diagnostic-format-security) */
    print_choice(owner, name);
}

static void add_slot(Owner *owner, const PySlot *slot) {
    printf("%s.%s.call: %s(", owner->sort, slot->text, slot->text);
    for (int i = 0; i < slot->wrapper->least; i++) {
        printf("%s", i ? ", " : "");
        print_argument(owner, slot->text, (char[]){(char)('1' + i), '\0'}, i ? "any" : owner->sort);
    }
    puts(")");
    add_member(owner, slot->text, SLOT_WEIGHT);
    printf("%s.slot: ", owner->sort);
    print_choice(owner, slot->text);
    owner->slot_count++;
}

static void add_attribute(Owner *owner, const char *name) {
    printf("%s.%s.call: %s\n", owner->sort, name, name);
    add_member(owner, name, SLOT_WEIGHT);
    printf("native.store:\n    $+temp = $%1$s\n    setattr($1, '%2$s', None)\n    "
           "observe($1.${%1$s.%2$s|%1$s.%2$s.call})\n",
           owner->sort, name);
}

/* A type whose tp_new takes anything has its real signature on tp_init. */
static void add_constructor(Owner *owner, const char *name, PyTypeObject *type) {
    if (!type->tp_new || type->tp_new->ml_flags & PY_HOST)
        return;
    bool has_own_init = type->tp_init && type->tp_init != PyBaseObject_Type.tp_init;
    add_function(owner, name, has_own_init ? type->tp_init : type->tp_new);
}

static void add_members(Owner *owner, PyObject *dict, bool is_module) {
    PyObject *key, *value;
    for (Py_ssize_t position = 0; PyDict_LendNext(dict, &position, &key, &value);) {
        const char *name = PyString_AS_STRING(key);
        PyTypeObject *type = Py_TYPE(value);
        if (type == &PyStaticMethod_Type)
            type = Py_TYPE(value = ((PyDecoratorObject *)value)->callable);
        if (type == &PyCFunction_Type)
            add_function(owner, name, ((PyCFunctionObject *)value)->m_ml);
        else if (type == &PyMethodDescr_Type || type == &PyClassMethodDescr_Type)
            add_function(owner, name, ((PyMethodDescrObject *)value)->d_method);
        else if (type == &PyWrapperDescr_Type)
            add_slot(owner, ((PyWrapperDescrObject *)value)->d_slot);
        else if (type == &PyMemberDescr_Type || type == &PyGetSetDescr_Type)
            add_attribute(owner, name);
        else if (is_module && type == &PyType_Type)
            add_constructor(owner, name, (PyTypeObject *)value);
    }
}

/* A rule applies where there is a variable of the sort, or where grammar/ says how to make a value. */
static void describe_type(PyTypeObject *type) {
    Owner owner = {.receiver = "($%s)."};
    name_sort(&owner.sort, type->tp_name);
    add_members(&owner, type->tp_dict, false);
    if (owner.weight) {
        printf("native.variable %2$d: observe($?%1$s.${%1$s.member}, $1)\n", owner.sort, owner.weight);
        printf("native.value %2$d: observe(($%1$s).${%1$s.member})\n", owner.sort, owner.weight);
    }
    if (owner.slot_count) {
        printf("native.slot %2$d: ${%1$s.by_slot}\n%1$s.by_slot: observe(type('Own', (), "
               "{'__getattribute__': lambda self, name, value=$%1$s: "
               "getattr(type(value), name).__get__(value)})().${%1$s.slot})\n",
               owner.sort, owner.slot_count);
    }
    if (strncmp(type->tp_name, "exceptions.", strlen("exceptions.")) == 0)
        printf("%1$s 8: %1$s($atom)\n", owner.sort);
}

static bool is_sort_of_type(const char *name) {
    char sort[64] = "";
    for (Py_ssize_t i = 0; PyCore_StaticType(i) && strcmp(sort, name) != 0; i++)
        name_sort(&sort, PyCore_StaticType(i)->tp_name);
    return strcmp(sort, name) == 0;
}

/* The module `array` is imported as `array_module`, since `array` is the sort of its type. */
static void describe_module(const PyModuleDef *def) {
    Owner owner = {.receiver = "$?%s."};
    bool is_renamed = is_sort_of_type(def->name);
    snprintf(owner.sort, sizeof owner.sort, "%s%s", def->name, is_renamed ? "_module" : "");
    Py_AUTO PyObject *module = PyModule_New(def->name);
    PyFlags_Clear();
    if (!module || PyModule_Populate(module, def) < 0)
        Py_Fatal("cannot make the module %s", def->name);
    bool is_own = py_flags & PY_FLAG_DIVERGED; /* see runtime/modules/own.h */
    add_members(&owner, PyModule_LendDict(module), true);
    if (!owner.weight || is_own || strcmp(def->name, "exceptions") == 0)
        return;
    printf("native.module %2$d: observe($?%1$s.${%1$s.member})\n", owner.sort, owner.weight);
    printf("native.import %2$d: ${import.%1$s|import.%1$s.plain}\n", def->name,
           MODULE_WEIGHT + owner.weight / METHOD_WEIGHT / 2);
    printf("import.%1$s.plain: import %1$s%2$s%3$s\n", def->name, is_renamed ? " as " : "",
           is_renamed ? owner.sort : "");
}

int main(void) {
    PyCore_Start();
    PyCore_BeginRun(&(PyLimits){0});
    if (PyInterpreter_Open(&(PyConfig){0}) < 0)
        Py_Fatal("cannot open the interpreter");
    add_members(&(Owner){"builtin", "%.0s"}, PyImport_LendBuiltins(), true);
    for (Py_ssize_t i = 0; PyCore_StaticType(i); i++)
        describe_type(PyCore_StaticType(i));
    for (Py_ssize_t i = 0; PyModuleDef_At(i); i++) {
        if (!PyModuleDef_At(i)->host)
            describe_module(PyModuleDef_At(i));
    }
    return 0;
}
