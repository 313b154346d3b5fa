# A hand-made Num may hold any object. This one has 2**60 paths, so hashing it must be charged.
import _ast
value = ()
for _ in range(60):
    value = (value, value)
compile(_ast.Expression(_ast.Num(value, lineno=1, col_offset=0)), 'tree', 'eval')
