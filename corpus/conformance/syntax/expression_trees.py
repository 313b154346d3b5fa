# The shapes and places of expressions.
import _ast


def show(node):
    if isinstance(node, list):
        return '[%s]' % ', '.join(map(show, node))
    if not isinstance(node, _ast.AST):
        return repr(node)
    place = '@%d:%d' % (node.lineno, node.col_offset) if hasattr(node, 'lineno') else ''
    return '%s%s(%s)' % (type(node).__name__, place, ', '.join(show(getattr(node, f)) for f in node._fields))


for source in [
    'a + b - c * d / e', '(a).b(c)[d]', '-1, - 1 ** 2, -(1), ~a', 'a < b is not c not in d',
    'a or b and not c', 'a if b else lambda c, (d, e)=1, *f, **g: h',
    '(), (a,), [], [a], {}, {a}, {a: b}, `a, b`', '[a for b, in c, d if e for f in g]',
    '{a: b for c in d}, {a for b in c}, f(a for b in c)', 'a[::], a[b:c:d], a[...], a[b,], a[b, :]',
    'f(a, b=c, *d, e=f, **g)', '"""a\nb""" "c"',
]:
    print show(compile(source, 'case', 'exec', _ast.PyCF_ONLY_AST).body)
