# Source becomes a tree of objects, and that becomes code.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _ast
def again(source, mode='exec'):
    tree = compile(source, 's', mode, _ast.PyCF_ONLY_AST)
    a, b = compile(tree, 's', mode), compile(source, 's', mode)
    return a.co_code, a.co_names, a.co_lnotab, a == b, compile(tree, 's', mode, _ast.PyCF_ONLY_AST) is tree
t(again, 'a = [b, (c, d)] = e; del a, [b], c.d, e[1]; a += 1; a.b -= 1; a[1:2] *= 3')
t(again, 'def f(a, (b, (c, d))=1, *e, **g):\n  global h, i\n  yield a\n  return')
t(again, 'for a, b in c:\n  with d as (e, f), g: continue\nelse: pass')
t(again, 'try: raise a, b, c\nexcept d, e: raise\nexcept: raise a\nfinally: exec a in b, c')
t(again, 'from . import a as b, c\nimport d.e\nprint >>a, b,\nprint\nassert a, b')
t(again, 'a and b or not c, {a: b}, {a}, a < b is not c, `a`, a if b else c, lambda a=1: a', 'eval')
t(again, '[a for a in b if c], {a for a in b for c in d}, {a: b for a in c}, (a for a in b)', 'eval')
t(again, 'f(a, b=c, *d, **e)[a:b:c, ..., d], u"a", 1.5, 2L', 'eval')
t(again, '@a\nclass B(c): exec d\n', 'single')
t(lambda: sorted(vars(_ast.Num(1, lineno=2, other=3))))
class Odd(_ast.AST):
    _fields = 'a', 1
t(Odd, 1, 2)
del Odd._fields
t(lambda: vars(Odd(a=1)))
