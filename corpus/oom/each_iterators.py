# enumerate, reversed, and iteration by index or by calling.
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
class Squares:
    def __len__(self):
        return 3
    def __getitem__(self, index):
        return [0, 1, 4][index]
class Backward(object):
    def __reversed__(self):
        return 'anything'
stack = [0, 1, 2, 3]
calls = iter(stack.pop, 1)
show('list(Squares())', 'iter(Squares()).__length_hint__()', 'list(reversed(Squares()))', 'reversed(Backward())',
     'reversed({})', 'reversed(1, 2)', 'reversed("abc").__length_hint__()', 'list(calls), list(calls), stack',
     'list(iter(iter("ab").next, 0))', 'next(iter([].pop, 0))', 'list(enumerate("abc", 2 ** 63 - 2))',
     'list(enumerate("ab", -2 ** 64))', 'list(enumerate(start=5L, sequence="a"))', 'enumerate("", 1.0)',
     'enumerate()', 'enumerate(1)')
# py27: each
