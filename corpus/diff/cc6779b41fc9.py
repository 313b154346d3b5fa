def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    temp13 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp14 = {'__builtins__': temp13, 'builtins': temp13, 'h': 0}
    temp14['names'] = temp14
    exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names['len'] = repr\n  if turn == 2: names.pop('h', 0)\n  if turn == 3: names[1] = 1" in temp14
    temp14.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0.5)
except Exception as error:
    print 'raised', repr(error)
