#include "runtime/compiler/opcode.h"

const PyOpcodeInfo py_opcodes[256] = {
#define PY_OPCODE(name, number, operand, pops, pushes, flow)                                                 \
    [name] = {#name, PY_OPERAND_##operand, PY_FLOW_##flow},
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
};

PyStackUse PyOpcode_StackUse(PyOpcode opcode, long n) {
    switch (opcode) {
#define PY_OPCODE(name, number, operand, pops, pushes, flow)                                                 \
    case name:                                                                                               \
        return (PyStackUse){pops, pushes};
#include "runtime/compiler/opcodes.def"
#undef PY_OPCODE
    }
    return (PyStackUse){0, 0};
}
