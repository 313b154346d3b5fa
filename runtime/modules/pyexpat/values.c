/* Between Expat's data and objects. MSan has not seen Expat write that data, which may lie on its stack. */
#include "runtime/codecs/codecs.h"
#include "runtime/core/ignore.h"
#include "runtime/modules/foreign.h"
#include "runtime/modules/pyexpat/parser.h"
#include "runtime/objects/abstract.h"
#include "runtime/objects/dict.h"
#include "runtime/objects/list.h"
#include "runtime/objects/tuple.h"

#include <string.h>

PyObject *ExpatParser_Text(const ExpatParser *self, const char *text, Py_ssize_t size) {
    if (!text)
        Py_RETURN_NONE;
    if (size < 0) {
        Py_MarkStringInitialized(text);
        size = (Py_ssize_t)strlen(text);
    }
    Py_MarkInitialized(text, size);
    return self->options.returns_unicode ? PyUnicode_DecodeUTF8(text, size, NULL)
                                         : PyString_FromStringAndSize(text, size);
}

PyObject *ExpatParser_Name(const ExpatParser *self, const char *name) {
    Py_AUTO PyObject *text = ExpatParser_Text(self, name, -1);
    if (!text || !self->intern)
        return take(text);
    Py_AUTO PyObject *table = Py_NewRef(self->intern);
    PyObject *known = PyDict_Lend(table, text);
    if (known)
        return Py_NewRef(known);
    return PyErr_Ignore() < 0 || PyDict_SetItem(table, text, text) < 0 ? NULL : take(text);
}

PyObject *ExpatParser_QualifiedName(const ExpatParser *self, const char *name) {
    Py_MarkStringInitialized(name);
    if (!self->separator || !strchr(name, EXPAT_SEPARATOR))
        return ExpatParser_Name(self, name);
    Py_AUTO_BUILDER copy = {0};
    if (PyBuilder_Append(&copy, name, (Py_ssize_t)strlen(name) + 1) < 0)
        return NULL;
    for (char *at = copy.data; (at = strchr(at, EXPAT_SEPARATOR)); at++)
        *at = self->separator;
    return ExpatParser_Name(self, copy.data);
}

PyObject *ExpatParser_Attributes(const ExpatParser *self, const char *const *pairs) {
    bool is_ordered = self->options.ordered_attributes;
    int most = self->options.specified_attributes ? XML_GetSpecifiedAttributeCount(self->expat) : INT32_MAX;
    Py_AUTO PyObject *all = is_ordered ? PyList_New(0) : PyDict_New();
    for (int i = 0; all && i < most && pairs[i]; i += 2) {
        Py_AUTO PyObject *name = ExpatParser_QualifiedName(self, pairs[i]);
        Py_AUTO PyObject *value = name ? ExpatParser_Text(self, pairs[i + 1], -1) : NULL;
        if (!value || (is_ordered ? PyList_Append(all, name) < 0 || PyList_Append(all, value) < 0
                                  : PyDict_SetItem(all, name, value) < 0))
            return NULL;
    }
    return take(all);
}

PyObject *ExpatParser_Model(const ExpatParser *self, const XML_Content *model) {
    Py_AUTO PyObject *children = Py_CheckStack() < 0 ? NULL : PyTuple_New(model->numchildren);
    for (unsigned i = 0; children && i < model->numchildren; i++) {
        if (!(PyTuple_ITEMS(children)[i] = ExpatParser_Model(self, &model->children[i])))
            return NULL;
    }
    return children ? Py_BuildValue("iiNO", model->type, model->quant,
                                    ExpatParser_Text(self, model->name, -1), children)
                    : NULL;
}

/* Any codec of one byte for each character will do. */
static int fill_encoding(const char *name, XML_Encoding *description) {
    char bytes[Py_COUNT(description->map)];
    for (int i = 0; i < Py_COUNT(bytes); i++)
        bytes[i] = (char)i;
    Py_AUTO PyObject *text = PyUnicode_Decode(bytes, sizeof bytes, name, "replace");
    if (!text)
        return -1;
    if (Py_SIZE(text) != Py_COUNT(bytes))
        return PyErr_Fail(PyExc_ValueError, "multi-byte encodings are not supported");
    *description = (XML_Encoding){0};
    for (int i = 0; i < Py_COUNT(bytes); i++)
        description->map[i] =
            PyUnicode_AS_UNICODE(text)[i] == 0xfffd ? -1 : (int)PyUnicode_AS_UNICODE(text)[i];
    return 0;
}

int Expat_DescribeEncoding(void *context, const char *name, XML_Encoding *description) {
    Py_LeaveLibrary();
    Py_MarkStringInitialized(name);
    if (PyErr_Occurred())
        Py_KNOWN_DIFFERENCE(expat_encoding_after_error);
    bool is_known = !PyErr_Occurred() && fill_encoding(name, description) == 0;
    Py_EnterLibrary();
    return is_known ? XML_STATUS_OK : XML_STATUS_ERROR;
}
