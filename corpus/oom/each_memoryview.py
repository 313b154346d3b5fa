# A memoryview shares its base's bytes, and pins them.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
data = bytearray('abcdef')
view = memoryview(data)
part = view[1:-1]
part[0] = 'X'
part[2:] = view[:2]
print data, part.tobytes(), part.tolist(), len(part[5:2])
print part.format, part.itemsize, part.ndim, part.shape, part.strides, part.suboffsets, part.readonly
def assign(target, key, value):
    target[key] = value
attempt("view[-1]", "view[6]", "view[2 ** 70]", "view[::2]", "view['a']", "list(part)", "view == data",
        "part != 'Xc'", "view == u'a'", "hash(view)", "assign(view, 0, 'ab')", "assign(view, 0, 1)",
        "assign(memoryview('a'), 0, 'b')", "view.__delitem__(0)", "memoryview(u'a')", "memoryview()",
        "memoryview(object=part).tobytes()", "data.append(0)")
del view
attempt("data.append(0)")
del part
attempt("data.append(0)")
# py27: each
