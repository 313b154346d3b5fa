# A buffer follows its base, even when that is resized.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
data = bytearray('abcdefgh')
window = buffer(data, 2, 4)
inner = buffer(window, 1)
print window, inner, len(window)
del data[4:]
print window, inner, len(window)
del data[:]
print repr(str(window)), len(inner)
b = buffer('hello')
def assign():
    b[0] = 'x'
attempt("b[1]", "b[-1]", "b[9]", "b[1:3]", "b[-99:99]", "b[::-2]", "b['a']", "b + 'x'", "b + 1", "window + 'x'",
        "b * 2", "b * -1", "b * 2 ** 62", "hash(b) == hash('hello')", "cmp(b, buffer('help'))", "b == 'hello'",
        "list(b)", "assign()", "len(buffer(u'ab'))", "buffer(1)", "buffer('a', -1)", "buffer('a', 0, -2)",
        "buffer('a', size=1)", "str(buffer('a', 5))", "memoryview(b)[1:].tobytes()")
# py27: each
