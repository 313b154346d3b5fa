def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list19 = range(16)
try:
    observe(((pow((2 ** 127), 9, 1) | (u'ab' >= ' a,Hello World ab '))).__rand__(1073741824))
except Exception as error:
    print 'raised', repr(error)
try:
    any20, any21 = temp22 = (True, 'ab', 128)
    print repr((any20, any21))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode(True))
except Exception as error:
    print 'raised', repr(error)
try:
    list19 += [1, u'', 'a']
except Exception as error:
    print 'raised', repr(error)
try:
    list19[1] = ()
    print repr(list19)
    import _io
    def attempt(name, *arguments):
        try:
            observe(getattr(stream, name)(*arguments))
        except Exception as error:
            print 'raised', repr(error)
    stream = _io.StringIO(u'one\ntwo\r\nthree\r' + u'', None)
    attempt('truncate', 1)
    attempt('flush')
    attempt('read')
    attempt('readline', None)
    attempt('readline', 5)
    attempt('seek', 0, 1)
    attempt('read', None)
    observe(stream.newlines, stream.getvalue())
    print None
    print repr(list19)
except Exception as error:
    print 'raised', repr(error)
