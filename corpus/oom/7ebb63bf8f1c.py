# Views follow their dict, and combine as sets do.


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


d = {'a': 1, 'b': 2}
keys, values, items = d.viewkeys(), d.viewvalues(), d.viewitems()
d['c'] = 3
show('keys, values, items', 'len(values)', '2 in values', '("a", 1) in items', '["a", 1] in items',
     '([], 1) in items', '[] in keys', 'keys & "ax"', '"ax" | keys', 'keys - ["a"]', 'items ^ {("a", 1), 5}',
     'keys & 1', 'values | keys', 'keys == set("abc")', 'keys > set("a")', 'keys <= items', 'keys != keys',
     'keys == list(keys)', 'hash(keys)', 'type(keys)()', 'type(iter(items))', 'iter(keys).__length_hint__()')
d['d'] = values
show('values')
iterator = iter(items)
next(iterator)
del d['d']
show('next(iterator)', 'iterator.__length_hint__()', 'd.setdefault("d")', 'next(iterator)')
# py27: perturb=1 variant=7
