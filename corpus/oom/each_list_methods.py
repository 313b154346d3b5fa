# The methods and operators of list, and their errors.
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
a = range(5)
show('a[5]', 'a["x"]', 'a[2 ** 70]', 'a.__setitem__(-6, 0)', 'a.pop(9)', '[].pop()', 'a.pop(1.0)', 'a.pop(-2)',
     'a.insert(-99, "x"), a.insert(99, "y"), a', 'a.index("z")', 'a.index(1, -2)', 'a.index(1, None)',
     'a.index(1, "x")', 'a.remove(7)', 'a.count(1.0)', 'a + ()', 'a * -1', '[1, 2] * 2 ** 62', 'a.extend(1)',
     'a.extend(a), a', 'a.__imul__(0)', 'list(sequence="ab")', 'list(1, 2)', '[1] < [1, 0] < [2]', 'hash(a)',
     'a.append(a), a', 'list(reversed([1, 2]))', 'reversed(a).__length_hint__()', 'a.__init__(a), a')
# py27: each
