/* An extension for subject_findings_test.sh. With -DFIXED it has no fault. It declares the little that it
 * needs of CPython's interface, so that the reference's headers need not be installed. */
#include <stddef.h>

typedef struct Object Object;
typedef struct {
    const char *name;
    Object *(*function)(Object *self, Object *argument);
    int flags;
    const char *doc;
} Method;
enum { ONE_ARGUMENT = 8, API_VERSION = 1013 };

Object *Py_InitModule4_64(const char *name, Method *methods, const char *doc, Object *self, int version);
Object *PyInt_FromLong(long value);
long PyObject_Size(Object *object);
void initcrashing(void);

#ifdef FIXED
static Object *volatile missing;
#else
static Object *volatile missing = (Object *)16;
#endif

/* Both crash in the same function of the interpreter. */
static Object *first_size(Object *self, Object *argument) {
    return PyInt_FromLong(PyObject_Size(missing ?: argument));
}

static Object *_second_size(Object *self, Object *argument) {
    return PyInt_FromLong(PyObject_Size(missing ?: argument) + 1);
}

void initcrashing(void) {
    static Method methods[] = {
        {"first", first_size, ONE_ARGUMENT}, {"second", _second_size, ONE_ARGUMENT}, {0}};
    Py_InitModule4_64("crashing", methods, NULL, NULL, API_VERSION);
}
