/* The methods that call a codec. */
#include "runtime/codecs/codecs.h"
#include "runtime/objects/text/methods.h"

/* Takes the codec's result. NULL passes. */
static PyObject *require_string(PyObject *stolen, const char *coder) {
    Py_AUTO PyObject *result = stolen;
    if (result && !PyBaseString_Check(result))
        return PyErr_Format(PyExc_TypeError, "%s did not return a string/unicode object (type=%.400s)", coder,
                            Py_TYPE_NAME(result));
    return take(result);
}

TEXT_METHOD(encode) {
    return require_string(PyCodec_Encode(self, args[0].data, args[1].data), "encoder");
}

TEXT_METHOD(decode) {
    PyObject *result = PyCodec_Decode(self, args[0].data, args[1].data);
    return PyBaseString_Check(self) ? require_string(result, "decoder") : result;
}
