"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(float('-inf') | 0b101)
    for int1, any2 in enumerate((' 12,a1_ ab ' * 5)):
        if int1 > 4: break
        print repr(any2)
        str3 = ''
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.viewitems()).__rsub__({}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-1)
except Exception as error:
    print 'raised', repr(error)
try:
    print -1.48
    dict4 = dict(zip(frozenset({0: 'x', 8: 'y'}), [1073741823, 5, 4, 256]))
    observe((ZeroDivisionError(4294967296)).__init__(range(1)))
except Exception as error:
    print 'raised', repr(error)
list5 = [93369076, 8, 3, 0b101]
try:
    temp6 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp7 = {'__builtins__': temp6, 'builtins': temp6, 'h': 0}
    temp7['names'] = temp7
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.update({}.fromkeys('qrstuvwxyz'))\n  if turn == 2: names.pop('len', 0)\n  if turn == 3: names[1] = 1" in temp7
    temp7.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    if 65536 < (4 + cmp(('' and 65535), -9.74)):
        print 135
        dict8 = {4294967295: False, frozenset('ab'): bytearray(b'ab')}
    elif ('\xff' > 'ab'[:-2]):
        print repr((10 ** 308) != ((2 ** 192 - 2 ** 64) % 1))
        observe((bytearray(b'12spam')).__rmul__(3))
except Exception as error:
    print 'raised', repr(error)
