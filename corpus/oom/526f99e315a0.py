# py27: pools-off
# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class4(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __len__(self):
        pass
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        pass
        return [3, 1, 2][key] if isinstance(key, (int, long)) else True
    __contains__ = lambda self, item: False
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
container5 = Class4()
try:
    container5[(lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1, b=frozenset(' b,aaa \r\n '))] = tuple({})[-2]
    print repr(7L)
except Exception as error:
    print 'raised', repr(error)
try:
    temp6 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp7 = {'__builtins__': temp6, 'builtins': temp6, 'h': 0}
    temp7['names'] = temp7
    exec 'class C:\n %s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names[u'g'] = 5\n  if turn == 2: names.pop('g', 0)\n  if turn == 3: builtins.pop('g', 0)" in temp7
    temp7.clear()
except Exception as error:
    print 'raised', repr(error)
