# The methods of dict, and their errors.


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


class Missing(dict):
    def __missing__(self, key):
        return key * 2


class Mapping:
    def keys(self):
        return 'ab'

    def __getitem__(self, key):
        return ord(key)


d = {1: 2}
d[2] = d
show('d', 'Missing()[4]', 'Missing().get(4)', 'dict(Mapping(), c=1)', 'dict(["ab", (1, 2)])', 'dict([1])',
     'dict(["abc"])', 'dict(1)', 'dict(1, 2)', 'd.update(1, 2)', 'd[[]]', 'd[(5,)]', 'd.get()', '{}.pop([])',
     '{}.pop([], 1)', 'd.pop([], 1)', '{}.popitem()', 'd.setdefault(7)', 'd.has_key(7.0)', 'hash(d)',
     'type(Missing.fromkeys("a"))', 'type(Missing().copy())', 'dict.fromkeys(1)', '{1: 2, 1.0: 3}',
     'cmp({1: 2}, {1: 3})', 'cmp({1: 2, 5: 0}, {1: 2, 4: 9})', '{} < {1: 1}', '{1j: 1} == {1j: 1}',
     'd.__lt__(d)', '{}.__cmp__(1)', '[d.pop(k) for k in d]')
# py27: perturb=16 variant=11
