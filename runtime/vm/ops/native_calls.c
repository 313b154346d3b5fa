/* The commonest cases of len(), isinstance() and list.append(), which the VM does itself. */
#include "runtime/objects/bool.h"
#include "runtime/objects/list.h"
#include "runtime/objects/str.h"
#include "runtime/objects/unicode.h"
#include "runtime/vm/enter.h"
#include "runtime/vm/operands.h"

/* Whether the call has so many values, of which the callee outlives it, and no profile function is to be
 * told. */
PY_INLINE bool is_ordinary(const PyOp *op, PyObject **sp, int values) {
    return Py_LIKELY(op->values == (uint32_t)values) && Py_LIKELY(!py_tracing.active) &&
           Py_LIKELY(Py_REFCNT(sp[-values]) > 1);
}

PY_HANDLER(call_len) {
    PyObject *value = sp[-1];
    if (!is_ordinary(op, sp, 2) || Py_REFCNT(value) == 1 ||
        !(PyList_CheckExact(value) || PyString_CheckExact(value) || PyTuple_CheckExact(value) ||
          PyUnicode_CheckExact(value)))
        PY_GO(call_native);
    long length = Py_SIZE(value);
    Py_DecrefShared(*--sp);
    Py_DecrefShared(*--sp);
    PY_PRODUCE_INT(length);
}

PY_HANDLER(call_isinstance) {
    if (!is_ordinary(op, sp, 3) || (PyObject *)Py_TYPE(sp[-2]) != sp[-1] ||
        !PyStack_AreShared(0, sp[-2], sp[-1]))
        PY_GO(call_native);
    sp = PyStack_DropShared(sp, 0, sp[-2], sp[-1]);
    PY_NEXT_RELEASING(Py_Exchange(&sp[-1], Py_NewRef(Py_True)));
}

PY_HANDLER(call_append) {
    if (op->values != 3 || py_tracing.active || op[1].run != PyOp_POP_TOP)
        PY_GO(call_native_method);
    if (PyList_AppendStealing(sp[-2], sp[-1]) < 0) {
        sp[-1] = NULL;
        PY_FINISH_CALL(NULL);
    }
    PyObject *list = sp[-2];
    Py_DecrefShared(sp[-3]); /* the type has another */
    sp -= 3;
    op++;
    PY_NEXT_RELEASING(list);
}
