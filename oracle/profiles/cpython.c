/* CPython 2.7 and its forks, with or without sanitizers. */
#include "oracle/profile.h"

#include <stddef.h>

const Profile cpython_profile = {
    .name = "CPython",
    .bears_memory_limit = true,
    .uses_cpython_library = true,
    .sanitizers = SANITIZE_SUBJECT,
    .shared_library = "libpython2.7",
    /* What passes an object on to its type's code. Whoever called it gave it the bad object. */
    .dispatch_frames = FRAMES(
        /* Running code */
        "Py_Main", "PyRun_*", "run_mod", "PyEval_*", "_PyEval_*", "PyCFunction_Call", "call_function*",
        "fast_function", "do_call", "ext_do_call", "function_call", "instancemethod_call", "type_call",
        "cmp_outcome", "apply_slice", "assign_slice",
        /* The abstract object layer */
        "PyObject_*", "_PyObject_*", "PyNumber_*", "PySequence_*", "_PySequence_*", "PyMapping_*",
        "PyIter_Next", "binary_op*", "binary_iop*", "ternary_op", "sequence_repeat", "PyType_IsSubtype",
        "_PyType_Lookup", "PyArg_*", "_PyArg_*", "vgetargs*", "convertitem", "convertsimple",
        /* Comparisons */
        "do_richcmp", "do_cmp", "try_rich_*", "try_3way_*", "default_3way_compare", "half_richcompare",
        "half_compare",
        /* Between slots and special methods */
        "slot_tp_*", "slot_nb_*", "slot_sq_*", "slot_mp_*", "_PyObject_SlotCompare", "call_method",
        "call_maybe", "lookup_maybe", "lookup_method", "wrap_*func*", "wrap_objobj*", "wrap_sq_*",
        "wrap_next", "wrap_init", "wrapper_call", "wrapperdescr_call", "methoddescr_call"),
    .allocation_frames =
        FRAMES("PyMem_*", "_PyMem_*", "PyType_GenericAlloc", "PyType_GenericNew", "Py*_New", "Py*_From*",
               "Py_*Value*", "_Py_*Value*", "va_build_value", "do_mk*", "Py_IncRef", "Py_DecRef",
               "_Py_Dealloc", "_Py_ForgetReference", "_Py_NegativeRefcount", "Py_FatalError", "object_new",
               "object_dealloc", "subtype_dealloc", "instance_dealloc", "instancemethod_dealloc",
               "tupledealloc", "list_dealloc", "dict_dealloc", "frame_dealloc"),
    .helper_frames = FRAMES(
        /* Dicts and sets as tables */
        "lookdict*", "insertdict*", "dict_set_item_by_hash_or_entry", "delitem_common", "PyDict_GetItem*",
        "_PyDict_GetItem*", "PyDict_SetItem*", "PyDict_DelItem*", "PyDict_Contains", "_PyDict_Contains",
        "PyDict_Next", "_PyDict_Next", "PyDict_Size", "set_lookkey*", "set_insert_key",
        /* Other containers, and conversions */
        "PyList_Append", "app1", "PyList_?etItem", "PyTuple_?etItem", "PyTuple_Pack", "Py*_Size", "Py*_As*",
        "_Py*_As*", "_PyLong_Sign", "_PyLong_NumBits", "tuplehash", "tuplerichcompare",
        /* Classes, errors and files */
        "PyFile_Write*", "PyFile_SoftSpace", "PyFile_GetLine", "Py_FlushLine", "internal_print",
        "PyClass_IsSubclass", "PyErr_Format", "PyErr_Set*", "PyErr_Restore", "PyErr_*Matches", "null_error",
        "type_error",
        /* Special methods of classic instances, and the collector's loops */
        "instance_richcompare", "instance_compare", "half_cmp", "instance_hash", "do_binop*", "generic_*_op",
        "visit_decref", "visit_reachable", "visit_move", "collect", "collect_generations", "gc_collect"),
    .borrower_frames = FRAMES("_PyObject_Generic?etAttrWithDict", "slot_tp_getattr_hook", "slot_tp_descr_get",
                              "PyObject_ClearWeakRefs"),
};
