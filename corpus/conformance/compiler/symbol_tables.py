# The scopes as _symtable shows them.
import _symtable


def show(entry, indent=""):
    print indent, entry.name, entry.type, entry.lineno, entry.nested, entry.optimized, entry.varnames
    print indent, sorted(entry.symbols.items())
    for child in entry.children:
        show(child, indent + "  ")


show(_symtable.symtable("""
import a.b
def f(x, (y, z), *rest):
    global g
    class C:
        x = 1
        def m(self): return x, y, self.__p, __q
    return (i for i in z), {j: x for j in a}, {k for k in a}, [n for n in a], lambda: g
def h():
    exec ''
""", "f", "exec"))
show(_symtable.symtable("a + b", "f", "eval"))
try:
    _symtable.symtable("a", "f", "other")
except ValueError, error:
    print error
