# Trees that no source gives are refused.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
from _ast import *
def change(source, path, value):
    tree = compile(source, 's', 'exec', PyCF_ONLY_AST)
    exec 'n.%s = v' % path in {'n': tree.body[0], 'v': value}
    compile(tree, 's', 'exec')
one = Num(1, lineno=1, col_offset=0)
name = Name('a', Load(), lineno=1, col_offset=0)
t(change, 'print', 'nl', 2)
t(change, 'from . import a', 'level', 'a')
t(change, 'a = b', 'targets', [None])
t(change, 'a = b', 'targets', [])
t(change, 'a = b', 'targets', [one])
t(change, 'a = b', 'targets', [name])
t(change, 'a += b', 'target', Tuple([], Store(), lineno=1, col_offset=0))
t(change, 'raise a, b, c', 'inst', None)
t(change, 'raise a, b', 'type', None)
t(change, 'exec a in b, c', 'globals', None)
t(change, 'try: a\nexcept b, c: d', 'handlers', [])
t(change, 'try: a\nexcept b, c: d', 'handlers[0].type', None)
t(change, 'from a import b', 'names', [])
t(change, 'a or b', 'value.values', [])
t(change, '{a: b}', 'value.keys', [])
t(change, 'a < b', 'value.ops', [])
t(change, 'a < b', 'value.ops', [Lt(), Lt()])
t(change, '[a for a in b]', 'value.generators', [])
t(change, 'a()', 'value.args', [one] * 255)
t(change, 'a()', 'value.args', [one] * 256)
t(change, 'a[b:c, d]', 'value.slice.dims', [])
t(change, 'a[b:c, d]', 'value.slice.dims', [ExtSlice([Ellipsis()])])
t(change, 'def f(a): b', 'args.defaults', [one, one])
t(change, 'def f((a, b)): b', 'args.args[0].elts', [List([], Store(), lineno=1, col_offset=0)])
class Emptier(Pass):
    col_offset = 0
    lineno = property(lambda self: body.pop() and 1)
body = [Emptier(), Emptier()]
t(lambda: compile(Module(body), 's', 'exec'))
