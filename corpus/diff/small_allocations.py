# One statement for each native function that allocates, so that oom can fail it.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _collections, _json, _random, _sre, _symtable, array, itertools, marshal, unicodedata
print [(k, list(g)) for k, g in itertools.groupby('aab')]
print itertools.count(.5, 2), itertools.repeat('a', 2)
print _random.Random(1).getrandbits(99), _random.Random(1).getstate()[-2:]
r = _random.Random(2); r.setstate(r.getstate()); r.jumpahead(3); print r.random()
t(r.setstate, (1,) * 624 + ('a',))
a = array.array('d', [1, 2, 3]); a.byteswap(); a[::2] = a[:2]; print a.tolist()
d = _collections.deque('abc', 999); d.extend('x' * 20); d.rotate(3); d.reverse(); del d[2]; print d.__reduce__()
print marshal.dumps([{1: 'a'}, 1.5, 2j, intern('b'), intern('b')], 1).encode('string_escape')
print marshal.loads(marshal.dumps(({1: 2}, 'name', 'name', 2j)))
print repr(unicodedata.normalize('NFD', u'a\u0301\u0323'))
p = _sre.compile('', 0, [21, 0, 19, 97, 21, 1, 21, 2, 29, 6, 0, 9, 19, 98, 1, 21, 3, 1], 2, {'n': 1}, [None, 'n', None])
print p.findall('abbab'), p.split('cabc'), p.sub('x', 'cabc'), p.subn(bytearray('x'), bytearray('ab'))
m = p.scanner('abb').match(); print m.groups(), m.groupdict(), m.regs, m.group('n')
print _symtable.symtable('def f(a): return lambda: a', 's', 'exec').children[0].symbols
print _json.scanstring('a\\n\\u00e9"', 0)
def f(a, **k):
    global g
    return k, {b for b in a}, (lambda: a)()
print f('a', **{'b': 1}), f(c=1, *'a', **{'d': 2})
print 'ab'.decode('ascii').encode('raw_unicode_escape').decode('raw_unicode_escape')
