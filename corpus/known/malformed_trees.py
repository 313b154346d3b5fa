# Known difference: compile() refuses a hand-made tree that no source gives, where CPython makes any code of it, or crashes.
import _ast
tree = compile('raise', 'text', 'exec', _ast.PyCF_ONLY_AST)
tree.body[0].inst = _ast.Num(4, lineno=1, col_offset=0)
print type(compile(tree, 'tree', 'exec'))
