# Prints what generated programs must reach, as the reference lists it: opcodes, builtins, and TYPE.METHOD.
import __builtin__
import opcode
import types

# No compiler leaves these in code.
UNREACHABLE = {'STOP_CODE', 'NOP'}
HOST = {'open', 'file', 'execfile'}
METHODS = (type(list.append), type(list.__len__), type(vars(dict)['fromkeys']), type(len))

samples = [[], (), '', set(), xrange(0), bytearray(), {}, {}.viewvalues(), {}.viewitems()]
others = map(iter, samples) + [reversed([]), iter(int, 0), {}.viewkeys(), (0).__add__, list.append, list.__len__,
                               vars(dict)['fromkeys'], (lambda a: lambda: a)(0).func_closure[0]]
builtins = {name: value for name, value in vars(__builtin__).items() if callable(value) and name not in HOST}
kinds = set(map(type, samples + others))
kinds.update(value for value in builtins.values() + vars(types).values() if isinstance(value, type) and value is not file)

names = {name.replace('+', '_') for name in opcode.opmap if name not in UNREACHABLE} | set(builtins)
for kind in kinds:
    prefix = 'exceptions.' if issubclass(kind, BaseException) else ''
    names.update('%s%s.%s' % (prefix, kind.__name__, name) for name, value in vars(kind).items() if isinstance(value, METHODS))
print '\n'.join(sorted(names))
