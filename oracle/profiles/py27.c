/* Any build of py27. */
#include "oracle/profile.h"

#include <stddef.h>

const Profile py27_profile = {
    .name = "py27",
    .bears_memory_limit = true,
    .uses_cpython_library = true,
    .sanitizers = SANITIZE_PY27,
    /* These count for a use after free. fuzz/triage/stacks.c has what is noise in every stack of py27. */
    .dispatch_frames = FRAMES(
        "PyFrame_*", "PyFunction_Call", "function_call", "method_call", "runtime/objects/abstract/*",
        "runtime/objects/type/dispatch*.c", "runtime/objects/type/wrapper*.c",
        "runtime/objects/special_methods.c", "runtime/objects/number/operators.c",
        "runtime/objects/number/convert.c", "runtime/objects/convert.c", "runtime/objects/classic/number.c",
        "runtime/objects/classic/container.c", "PyInstance_*", "instance_hash", "instance_repr",
        "instance_str", "instance_call", "call_found", "find_optional"),
    .helper_frames =
        FRAMES("runtime/objects/*.h", "runtime/objects/table.c", "runtime/objects/dict/storage.c",
               "runtime/objects/tuple.c", "runtime/objects/type/lookup.c", "PyType_IsSubtype",
               "PyList_Append", "PyList_Insert", "PyObject_Generic?etAttr", "store", "PyStruct_*",
               "PyObject_DictSlot", "bind_positional", "bind_defaults", "method_bind", "function_bind"),
    .borrower_frames =
        FRAMES("PyObject_FindSpecial", "PyItems_*", "runtime/objects/abstract/dir.c",
               "runtime/objects/abstract/instance_of.c", "PySlot_GetAttr", "PySlot_Get", "merge_dict",
               "PyNames_Set", "PyFrame_Bind", "PyFrame_FastToLocals", "coerced_power", "overrides",
               "call_back", "instantiate", "is_subclass", "Py_FlushLine"),
};
