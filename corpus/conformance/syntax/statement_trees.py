# The shapes and places of statements.
import _ast


def show(node):
    if isinstance(node, list):
        return '[%s]' % ', '.join(map(show, node))
    if not isinstance(node, _ast.AST):
        return repr(node)
    place = '@%d:%d' % (node.lineno, node.col_offset) if hasattr(node, 'lineno') else ''
    return '%s%s(%s)' % (type(node).__name__, place, ', '.join(show(getattr(node, f)) for f in node._fields))


for source in [
    'a = b, c = yield', 'a.b **= c; del a[b], (c, d)', 'print; print a,; print >>a; print >>a, b',
    'exec a in b, c; exec (a, b)', 'import a.b as c, d; from ..a import (b as c,); from . import *',
    'global a, b; assert a, b; raise a, b, c; return', 'if a: b\nelif c: d\nelse: e',
    'for a, b in c: break\nelse: pass', 'try: a\nexcept b as c: d\nelse: e\nfinally: f',
    'with a as b, c: d', '@a.b\n@c()\n@d(e)\nclass F(g): pass',
]:
    print show(compile(source, 'case', 'exec', _ast.PyCF_ONLY_AST).body)
