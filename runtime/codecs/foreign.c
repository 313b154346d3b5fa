#include "runtime/codecs/foreign.h"

#include "runtime/codecs/native.h"
#include "runtime/core/errors.h"

#include <iconv.h>

static const char *iconv_name(const char *encoding) {
    static const char *const names[][2] = {
        {"EUC-JP", " euc_jp eucjp ujis "},  {"SHIFT_JIS", " shift_jis shiftjis sjis "},
        {"CP932", " cp932 ms932 mskanji "}, {"ISO-2022-JP", " iso2022_jp iso_2022_jp iso2022jp "},
        {"EUC-KR", " euc_kr euckr "},       {"CP949", " cp949 ms949 uhc "},
        {"JOHAB", " johab cp1361 "},        {"GB2312", " gb2312 euc_cn euccn "},
        {"GBK", " gbk cp936 ms936 "},       {"GB18030", " gb18030 "},
        {"BIG5", " big5 cp950 ms950 "},     {"BIG5-HKSCS", " big5hkscs big5_hkscs "},
    };
    for (int i = 0; i < Py_COUNT(names); i++)
        if (PyCodec_IsNamed(encoding, names[i][1]))
            return names[i][0];
    return NULL;
}

/* No byte of input gives more than this, with the shifts of a stateful encoding. */
enum { GROWTH = 8 };

static PyObject *convert(const char *from, const char *to, const char *bytes, size_t size,
                         const char *encoding) {
    size_t room = GROWTH * (size + 1);
    Py_AUTO PyObject *result =
        Py_RequireHost() < 0 ? NULL : PyString_FromStringAndSize(NULL, (Py_ssize_t)room);
    if (!result)
        return NULL;
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return PyErr_Format(PyExc_LookupError, "unknown encoding: %s", encoding);
    char *in = (char *)bytes, *out = PyString_AS_STRING(result);
    bool failed = iconv(converter, &in, &size, &out, &room) == (size_t)-1;
    iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    if (failed)
        return PyErr_Format(PyExc_UnicodeError, "'%s' codec can't convert the bytes in position %td",
                            encoding, in - bytes);
    return PyString_Resize(&result, out - PyString_AS_STRING(result)) < 0 ? NULL : take(result);
}

static PyObject *decode_file(const char *bytes, Py_ssize_t size, const char *encoding) {
    Py_AUTO PyObject *string = PyString_FromStringAndSize(bytes, size);
    Py_AUTO PyObject *text = string ? PyCodec_Decode(string, encoding, NULL) : NULL;
    return !text || PyUnicode_Check(text)
               ? take(text)
               : PyErr_Format(PyExc_SyntaxError, "codec did not return a unicode object");
}

PyObject *PyCodec_DecodeSource(const char *bytes, Py_ssize_t size, const char *encoding, bool is_file) {
    const char *name = iconv_name(encoding);
    if (!name)
        return is_file ? decode_file(bytes, size, encoding) : PyUnicode_Decode(bytes, size, encoding, NULL);
    Py_AUTO PyObject *utf8 = convert(name, "UTF-8", bytes, size, encoding);
    return utf8 ? PyUnicode_DecodeUTF8(PyString_AS_STRING(utf8), Py_SIZE(utf8), NULL) : NULL;
}

PyObject *PyCodec_EncodeSource(PyObject *unicode, const char *encoding, const char *errors) {
    const char *name = iconv_name(encoding);
    if (!name)
        return PyUnicode_AsEncodedString(unicode, encoding, errors);
    Py_AUTO PyObject *utf8 = PyUnicode_AsUTF8String(unicode);
    return utf8 ? convert("UTF-8", name, PyString_AS_STRING(utf8), Py_SIZE(utf8), encoding) : NULL;
}
