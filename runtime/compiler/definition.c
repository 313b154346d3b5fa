/* Code for what opens a unit of its own: functions, classes and comprehensions. */
#include "runtime/compiler/unit.h"
#include "runtime/objects/str.h"
#include "runtime/objects/tuple.h"

/* Finishes the unit, and in the one around it makes a function of the code. */
static void finish_as_function(Compiler *c, int default_count) {
    const Roster *frees = &c->unit->frees;
    PyObject *code = Unit_Finish(c);
    for (int i = 0; i < frees->count; i++)
        Unit_Emit(c, LOAD_CLOSURE, Unit_CellIndex(c->unit, frees->entries[i].object));
    if (frees->count > 0)
        Unit_Emit(c, BUILD_TUPLE, frees->count);
    Unit_EmitConstantStealing(c, code);
    Unit_Emit(c, frees->count > 0 ? MAKE_CLOSURE : MAKE_FUNCTION, default_count);
}

/* The string that opens the body, or NULL. */
static PyAst *find_docstring(Compiler *c, const PyAstList *body) {
    bool found = c->optimize < 2 && body->count > 0 && body->items[0]->kind == AST_Expr &&
                 body->items[0]->Expr.value->kind == AST_Str;
    return found ? body->items[0]->Expr.value : NULL;
}

static void compile_body(Compiler *c, const PyAstList *body) {
    for (Py_ssize_t i = find_docstring(c, body) ? 1 : 0; i < body->count; i++)
        Compile_Statement(c, body->items[i]);
}

void Compile_DocumentedBody(Compiler *c, const PyAstList *body) {
    if (Compile_Maybe(c, find_docstring(c, body)))
        Unit_EmitVariable(c, PY_ID(__doc__), AST_Store);
    compile_body(c, body);
}

/* The first constant is what a function shows as its docstring. */
static void begin_function(Compiler *c, const PyAstList *parameters, const PyAst *docstring) {
    Unit_AddConstant(c, docstring ? docstring->Str.s : Py_None);
    c->unit->argcount = parameters->count;
    for (Py_ssize_t i = 0; i < parameters->count; i++) {
        if (parameters->items[i]->kind != AST_Tuple)
            continue;
        Unit_Emit(c, LOAD_FAST, i);
        Compile_Expression(c, parameters->items[i]);
    }
}

static void decorate_and_store(Compiler *c, const PyAstList *decorators, PyObject *name) {
    for (Py_ssize_t i = 0; i < decorators->count; i++)
        Unit_Emit(c, CALL_FUNCTION, 1);
    Unit_EmitVariable(c, name, AST_Store);
}

void Compile_Function(Compiler *c, const PyAst *node) {
    const PyAst *arguments = node->FunctionDef.args;
    Compile_Expressions(c, node->FunctionDef.decorator_list);
    Compile_Expressions(c, arguments->arguments.defaults);
    Unit unit;
    Unit_Enter(c, &unit, node, node->FunctionDef.name);
    if (node->FunctionDef.body->count == 0)
        Py_KNOWN_GARBAGE(function_without_body);
    begin_function(c, arguments->arguments.args, find_docstring(c, node->FunctionDef.body));
    compile_body(c, node->FunctionDef.body);
    finish_as_function(c, arguments->arguments.defaults->count);
    decorate_and_store(c, node->FunctionDef.decorator_list, node->FunctionDef.name);
}

void Compile_Lambda(Compiler *c, const PyAst *node) {
    const PyAst *arguments = node->Lambda.args;
    Compile_Expressions(c, arguments->arguments.defaults);
    Unit unit;
    Unit_Enter(c, &unit, node, PY_STR("<lambda>"));
    begin_function(c, arguments->arguments.args, NULL);
    Compile_Expression(c, node->Lambda.body);
    Unit_Emit(c, unit.scope->generator ? POP_TOP : RETURN_VALUE, 0);
    finish_as_function(c, arguments->arguments.defaults->count);
}

void Compile_Class(Compiler *c, const PyAst *node) {
    Compile_Expressions(c, node->ClassDef.decorator_list);
    Unit_EmitConstant(c, node->ClassDef.name);
    Compile_Expressions(c, node->ClassDef.bases);
    Unit_Emit(c, BUILD_TUPLE, node->ClassDef.bases->count);
    Unit unit;
    Unit_Enter(c, &unit, node, node->ClassDef.name);
    unit.class_name = node->ClassDef.name;
    Unit_EmitVariable(c, PY_ID(__name__), AST_Load);
    Unit_EmitVariable(c, PY_ID(__module__), AST_Store);
    Compile_DocumentedBody(c, node->ClassDef.body);
    Unit_Emit(c, LOAD_LOCALS, 0);
    Unit_Emit(c, RETURN_VALUE, 0);
    finish_as_function(c, 0);
    Unit_Emit(c, CALL_FUNCTION, 0);
    Unit_Emit(c, BUILD_CLASS, 0);
    decorate_and_store(c, node->ClassDef.decorator_list, node->ClassDef.name);
}

typedef struct {
    const char *name; /* of its unit; NULL for a list comprehension, which has none */
    PyOpcode build, add;
    const PyAstList *loops;
    PyAst *element, *value;
} Comprehension;

static Comprehension describe(const PyAst *node) {
    switch (node->kind) {
    case AST_ListComp:
        return (Comprehension){NULL, BUILD_LIST, LIST_APPEND, node->ListComp.generators, node->ListComp.elt};
    case AST_SetComp:
        return (Comprehension){"<setcomp>", BUILD_SET, SET_ADD, node->SetComp.generators, node->SetComp.elt};
    case AST_DictComp:
        return (Comprehension){"<dictcomp>",       BUILD_MAP,           MAP_ADD, node->DictComp.generators,
                               node->DictComp.key, node->DictComp.value};
    default:
        return (Comprehension){"<genexpr>", NOP, YIELD_VALUE, node->GeneratorExp.generators,
                               node->GeneratorExp.elt};
    }
}

static void compile_iterator(Compiler *c, const PyAst *loop) {
    Compile_Expression(c, loop->comprehension.iter);
    Unit_Emit(c, GET_ITER, 0);
}

/* The loops from `index` on, and the element inside them. */
static void compile_loops(Compiler *c, const Comprehension *comprehension, Py_ssize_t index) {
    if (failed() || Py_CheckStack() < 0)
        return;
    if (index == comprehension->loops->count) {
        Compile_Maybe(c, comprehension->value);
        Compile_Expression(c, comprehension->element);
        Unit_Emit(c, comprehension->add, index + 1);
        if (comprehension->add == YIELD_VALUE)
            Unit_Emit(c, POP_TOP, 0);
        return;
    }
    const PyAst *loop = comprehension->loops->items[index];
    Label start = Unit_NewLabel(c), next = Unit_NewLabel(c), exhausted = Unit_NewLabel(c);
    if (index == 0 && comprehension->name)
        Unit_Emit(c, LOAD_FAST, 0);
    else
        compile_iterator(c, loop);
    Unit_Bind(c, start);
    Unit_Emit(c, FOR_ITER, exhausted);
    Compile_Expression(c, loop->comprehension.target);
    for (Py_ssize_t i = 0; i < loop->comprehension.ifs->count; i++) {
        Compile_Expression(c, loop->comprehension.ifs->items[i]);
        Unit_Emit(c, POP_JUMP_IF_FALSE, next);
    }
    compile_loops(c, comprehension, index + 1);
    Unit_Bind(c, next);
    Unit_Emit(c, JUMP_ABSOLUTE, start);
    Unit_Bind(c, exhausted);
}

void Compile_Comprehension(Compiler *c, const PyAst *node) {
    Comprehension comprehension = describe(node);
    if (!comprehension.name) {
        Unit_Emit(c, comprehension.build, 0);
        return compile_loops(c, &comprehension, 0);
    }
    /* Not interned, which marshal shows. */
    Py_AUTO PyObject *name = PyString_FromString(comprehension.name);
    Unit unit;
    Unit_Enter(c, &unit, node, name);
    unit.argcount = 1;
    if (node->kind != AST_GeneratorExp)
        Unit_Emit(c, comprehension.build, 0);
    compile_loops(c, &comprehension, 0);
    if (node->kind != AST_GeneratorExp)
        Unit_Emit(c, RETURN_VALUE, 0);
    finish_as_function(c, 0);
    compile_iterator(c, comprehension.loops->items[0]);
    Unit_Emit(c, CALL_FUNCTION, 1);
}
