/* pyexpat, and its modules of constants `errors` and `model`. */
#include "runtime/core/lifecycle.h"
#include "runtime/modules/constants.h"
#include "runtime/modules/pyexpat/parser.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/library_version.h"
#include "runtime/objects/list.h"
#include "runtime/vm/import.h"
#include "runtime/vm/interpreter.h"

PyObject *expat_error PY_ROOT;

void Expat_FlagRelease(void) {
    Py_KNOWN_DIFFERENCE(expat_release);
}

static PyObject *pyexpat_parser_create(PyObject *module, const PyArg *args) {
    if (args[1].size > 1)
        return PyErr_Format(PyExc_ValueError,
                            "namespace_separator must be at most one character, omitted, or None");
    Py_AUTO PyObject *intern = args[2].o ? Py_NewRef(args[2].o) : PyDict_New();
    if (intern && intern != Py_None && !PyDict_Check(intern))
        return PyErr_Format(PyExc_TypeError, "intern must be a dictionary");
    return intern ? ExpatParser_New(args[0].data, args[1].data, intern == Py_None ? NULL : intern) : NULL;
}

static PyObject *pyexpat_error_string(PyObject *module, const PyArg *args) {
    const char *text = XML_ErrorString((int)args[0].i);
    if (text && (int)args[0].i > EXPAT_LAST_OLD_ERROR)
        Expat_FlagRelease();
    return Py_BuildValue("s", text);
}

#define C PY_C_CONSTANT

/* Each is the message of its code. */
static int populate_errors(PyObject *module) {
#define E(name) C(XML_ERROR_##name)
    static const PyIntConstant codes[] = {E(NO_MEMORY),
                                          E(SYNTAX),
                                          E(NO_ELEMENTS),
                                          E(INVALID_TOKEN),
                                          E(UNCLOSED_TOKEN),
                                          E(PARTIAL_CHAR),
                                          E(TAG_MISMATCH),
                                          E(DUPLICATE_ATTRIBUTE),
                                          E(JUNK_AFTER_DOC_ELEMENT),
                                          E(PARAM_ENTITY_REF),
                                          E(UNDEFINED_ENTITY),
                                          E(RECURSIVE_ENTITY_REF),
                                          E(ASYNC_ENTITY),
                                          E(BAD_CHAR_REF),
                                          E(BINARY_ENTITY_REF),
                                          E(ATTRIBUTE_EXTERNAL_ENTITY_REF),
                                          E(MISPLACED_XML_PI),
                                          E(UNKNOWN_ENCODING),
                                          E(INCORRECT_ENCODING),
                                          E(UNCLOSED_CDATA_SECTION),
                                          E(EXTERNAL_ENTITY_HANDLING),
                                          E(NOT_STANDALONE),
                                          E(UNEXPECTED_STATE),
                                          E(ENTITY_DECLARED_IN_PE),
                                          E(FEATURE_REQUIRES_XML_DTD),
                                          E(CANT_CHANGE_FEATURE_ONCE_PARSING),
                                          E(UNBOUND_PREFIX),
                                          E(UNDECLARING_PREFIX),
                                          E(INCOMPLETE_PE),
                                          E(XML_DECL),
                                          E(TEXT_DECL),
                                          E(PUBLICID),
                                          E(SUSPENDED),
                                          E(NOT_SUSPENDED),
                                          E(ABORTED),
                                          E(FINISHED),
                                          E(SUSPEND_PE)};
    for (int i = 0; i < Py_COUNT(codes); i++) {
        if (PyModule_AddString(module, codes[i].name, XML_ErrorString(codes[i].value)) < 0)
            return -1;
    }
    return 0;
}

static int populate_model(PyObject *module) {
    static const PyIntConstant constants[] = {C(XML_CTYPE_EMPTY),
                                              C(XML_CTYPE_ANY),
                                              C(XML_CTYPE_MIXED),
                                              C(XML_CTYPE_NAME),
                                              C(XML_CTYPE_CHOICE),
                                              C(XML_CTYPE_SEQ),
                                              C(XML_CQUANT_NONE),
                                              C(XML_CQUANT_OPT),
                                              C(XML_CQUANT_REP),
                                              C(XML_CQUANT_PLUS),
                                              {0}};
    return PyModule_AddConstants(module, constants);
}

static int add_submodule(PyObject *module, const PyModuleDef *def) {
    Py_AUTO PyObject *submodule = Py_XNewRef(PyImport_LendModule(def->name));
    if (!submodule || PyModule_Populate(submodule, def) < 0)
        return -1;
    return PyModule_Add(module, strchr(def->name, '.') + 1, submodule);
}

static PyObject *list_features(void) {
    Py_AUTO PyObject *features = PyList_New(0);
    for (const XML_Feature *at = XML_GetFeatureList(); features && at->feature != XML_FEATURE_END; at++) {
        if (PyList_AppendStealing(features, Py_BuildValue("sl", at->name, at->value)) < 0)
            return NULL;
    }
    return take(features);
}

static int add_versions(PyObject *module) {
    XML_Expat_Version version = XML_ExpatVersionInfo();
    if (PyModule_AddLibraryVersionStealing(module, "EXPAT_VERSION", PyString_FromString(XML_ExpatVersion())) <
            0 ||
        PyModule_AddLibraryVersionStealing(
            module, "version_info", Py_BuildValue("iii", version.major, version.minor, version.micro)) < 0 ||
        PyModule_AddLibraryVersionStealing(module, "features", list_features()) < 0)
        return -1;
    return PyModule_AddString(module, "__version__", PY_VERSION);
}

static int populate(PyObject *module) {
    static const PyModuleDef errors = {"pyexpat.errors", "The messages of Expat's errors.", NULL,
                                       populate_errors},
                             model = {"pyexpat.model", "The parts of a content model.", NULL, populate_model};
    static const PyIntConstant constants[] = {C(XML_PARAM_ENTITY_PARSING_NEVER),
                                              C(XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE),
                                              C(XML_PARAM_ENTITY_PARSING_ALWAYS),
                                              {0}};
    if (!expat_error && !(expat_error = PyErr_NewException("xml.parsers.expat.ExpatError", PyExc_Exception)))
        return -1;
    if (PyModule_Add(module, "error", expat_error) < 0 ||
        PyModule_Add(module, "ExpatError", expat_error) < 0 ||
        PyModule_Add(module, "XMLParserType", &ExpatParser_Type) < 0 ||
        PyModule_AddString(module, "native_encoding", "UTF-8") < 0 || add_versions(module) < 0 ||
        add_submodule(module, &errors) < 0 || add_submodule(module, &model) < 0)
        return -1;
    return PyModule_AddConstants(module, constants);
}

static PyMethodDef functions[] = {
    {"ParserCreate", pyexpat_parser_create, PY_KEYWORDS,
     "(encoding: cstr|None = _, namespace_separator: cstr|None = _, intern: mapping = _) -> xmlparser"},
    {"ErrorString", pyexpat_error_string, PY_PARSE, "(code: long) -> any"},
    {0},
};

PY_MODULE(pyexpat) = {"pyexpat", "Parsing XML with Expat.", functions, populate};
