# Each kind of value in each version of the format.
import marshal

values = [
    None, True, False, StopIteration, Ellipsis, 0, -1, 2 ** 31 - 1, 2 ** 31, -2 ** 63 + 1, 0L, 32767L, 32768L,
    -3 ** 90, 0.1, -0.0, 1e300, float("inf"), 1 - 2j, "", "a b", ("name", "name"), u"\xe9\ud800\U00010000",
    [], [(1, [2])], {1: {2: 3}}, {4, 5}, frozenset([6]), bytearray("ab"), buffer("cd"),
]
for value in values:
    for version in (0, 1, 2):
        data = marshal.dumps(value, version)
        print repr(data), repr(marshal.loads(data + "ignored"))

code = compile("def f(a):\n return lambda: [a, 'a b', 1.5]\nprint f(2)(), list(i for i in 'xy')", "file", "exec")
data = marshal.dumps(code)
print repr(data), marshal.loads(data) == code
exec marshal.loads(data)
# py27: perturb=16 variant=9
