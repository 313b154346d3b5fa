# The methods and operators of set and frozenset, and their errors.


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


class Sub(set):
    pass


s, f = {1, 2, frozenset([3])}, frozenset('a')
show('{3} in s', 's.remove({3})', 's.remove({3})', 's.remove((1,))', 's.add([])', '[] in s', 'set().pop()',
     'set(1)', 'set(1, 2)', 'Sub(1, 2)', 'set(a=1)', 'Sub(a=1)', 'frozenset(a=1)', 'frozenset(f) is f',
     'f.copy() is f', 'frozenset() is frozenset([])', 'hash(f), hash(frozenset())', 'hash(s)', 's | [1]',
     'f | s', 'Sub([1]) | f', 'Sub([1]).copy()', 's < s, s <= s, s > set(), s == [1, 2]', 's < 1', 'cmp(s, f)',
     's.__cmp__(1)', 's.issubset(range(5))', 's.issuperset("")', 's.isdisjoint([3, 2, []])', 's.union()',
     's.intersection([1, 2], {2: 0})', 's.difference([[]])', 's.__reduce__()', 'Sub().__reduce__()',
     's.__ixor__(s)', 's.__init__("ab")', '[s.pop() for _ in s]')
# py27: perturb=6 variant=13
