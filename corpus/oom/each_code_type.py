# Making, comparing and hashing code objects.
Code = type(compile("", "f", "exec"))
NAMES = "argcount nlocals stacksize flags code consts names varnames filename name firstlineno lnotab".split()
def make(**changes):
    fields = dict(zip(NAMES, (0, 0, 1, 64, "d\0\0S", (7,), (), (), "f", "n", 1, "")), **changes)
    return Code(*[fields[name] for name in NAMES])
print eval(make()), hash(make()), make().co_freevars, make(code="nonsense").co_code
for changes in [
    {}, {"filename": "g"}, {"stacksize": 5}, {"firstlineno": 2}, {"consts": (7.0,)}, {"consts": (8,)},
    {"name": "m"}, {"flags": 0}, {"names": ("a",)}, {"argcount": -1}, {"nlocals": -1}, {"names": (1,)},
    {"varnames": (u"a",)}, {"consts": []}, {"flags": "a"},
]:
    try:
        print changes, make(**changes) == make(), cmp(make(**changes), make())
    except (TypeError, ValueError), error:
        print repr(error)
for left, right in [(0.0, -0.0), (0j, -0j), ((1,), (1L,)), (frozenset([1]), frozenset([True])), ([], []), (u"a", u"a")]:
    print make(consts=(left,)) == make(consts=(right,))
print make(consts=("".join("some_name"),)).co_consts[0] is "some_name"
print [name for name in dir(Code) if name.startswith("co_")]
# py27: each
