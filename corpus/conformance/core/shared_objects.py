# Small ints, the empty string and tuple, single characters and interned strings are shared.
for n in (-6, -5, 0, 256, 257):
    print n, int(str(n)) is int(str(n))
for text in ('', 'x', 'xy'):
    print repr(text), (text + '!')[:-1] is (text + '?')[:-1]
print tuple([]) is (), tuple([1]) is tuple([1])
made = '-'.join(['not', 'a', 'name'])
twin = '-'.join(['not', 'a', 'name'])
print made is twin, intern(made) is made, intern(twin) is made
print type(type) is type, object.__bases__, type.__bases__
