# Known difference: compile() takes a hand-made function with no statements, where CPython crashes.
import _ast
tree = compile('def f(): pass', 'text', 'exec', _ast.PyCF_ONLY_AST)
del tree.body[0].body[:]
print compile(tree, 'tree', 'exec').co_names
