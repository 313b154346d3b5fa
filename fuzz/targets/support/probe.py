# Runs on both sides, around code that probe.c has rewritten. It prints lines of these forms:
#
#     @@> OPCODE DECIDER NEXT | OPERANDS              an op begins
#     @@< OPCODE DECIDER NEXT | OPERANDS RESULTS      it has ended
#     @@! TYPE | ARGUMENTS                            an exception is being handled
#
# What it shows of a value runs none of the program's code, and holds no address and no order of hashes.
import __builtin__
import gc
import marshal
import sys

# Programs patch __builtin__, so this file has copies.
globals().update([item for item in vars(__builtin__).items() if not item[0].startswith('__')])
HEAP_TYPE = 1 << 9
FOR_ITER = 93
CALLS = (131, 140, 141, 142)
MAX_LINES, MAX_ITEMS, MAX_TEXT, MAX_DEPTH = 4000, 40, 2000, 3
PLAIN = (int, long, bool, complex, str, unicode, bytearray, xrange, type(None))
Function = type(len)
METHODS = (type(str.join), type(int.__add__), type((0).__add__))
write, flush, exc_info = sys.stdout.write, sys.stdout.flush, sys.exc_info
# What it holds depends on how the interpreter was started.
MODULES = sys.modules
state = {'lines': 0, 'exception': None}


def builtin_name(kind):
    while kind.__flags__ & HEAP_TYPE:
        kind = kind.__base__
    return kind.__name__


def callee_name(value):
    kind = type(value)
    if kind is Function and value.__self__ is None:
        return ('' if value.__module__ in (None, '__builtin__') else value.__module__ + '.') + value.__name__ + '()'
    if kind is Function or kind in METHODS:
        owner = type(value.__self__) if kind is Function else value.__objclass__
        return builtin_name(owner) + '.' + value.__name__ + '()'
    return value.__name__ + '()' if kind is type and not value.__flags__ & HEAP_TYPE else builtin_name(kind)


def show(value, depth=0):
    kind = type(value)
    if kind is float:
        return value.hex()
    if kind in PLAIN:
        return repr(value)[:MAX_TEXT]
    if kind not in (list, tuple, set, frozenset, dict) or depth == MAX_DEPTH or value is MODULES:
        return builtin_name(kind)
    if kind is list or kind is tuple:
        items = [show(item, depth + 1) for item in value[:MAX_ITEMS]]
    elif len(value) > MAX_ITEMS:
        items = []
    else:
        items = sorted([show(item, depth + 1) for item in (value.items() if kind is dict else value)])
    return kind.__name__ + repr(len(value)) + '(' + ' '.join(items) + ')'


def emit(head, values):
    state['lines'] += 1
    if state['lines'] <= MAX_LINES:
        write('\n@@' + head + ' | ' + ' '.join([show(value) for value in values]) + '\n')
        flush()


def note_exception():
    kind, error = exc_info()[:2]
    if error is not state['exception'] and isinstance(kind, type):
        emit('! ' + builtin_name(kind), BaseException.args.__get__(error))
    state['exception'] = error


def probe(operands, label):
    """Gives back the operands, above a function that is to be called with the op's results."""
    note_exception()
    opcode, index = label & 255, (label >> 8) - 1
    names = [builtin_name(type(value)) for value in operands[index:index + 2]] if index >= 0 else []
    if opcode in CALLS:
        names[0] = callee_name(operands[0])
    head = repr(opcode) + ' ' + ' '.join(names)
    emit('> ' + head, () if opcode == FOR_ITER else operands)

    def finish(*results):
        emit('< ' + head, operands + results)
        return results[::-1]
    return operands[::-1] + (finish,)


def run(marshalled):
    # A warm reference may hold an earlier program's garbage, which gc.collect() would count.
    gc.collect()
    try:
        exec marshal.loads(marshalled) in {'__name__': '__main__', '__builtins__': __builtin__, '_probe': probe}
    except:
        note_exception()
