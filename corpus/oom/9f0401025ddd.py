# py27: schedule=021
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _io
    def attempt(name, *arguments):
        try:
            observe(getattr(stream, name)(*arguments))
        except Exception as error:
            print 'raised', repr(error)
    stream = _io.StringIO(u'one\ntwo\r\nthree\r' + u'X\uac01', '')
    attempt('tell')
    attempt('read', 13)
    attempt('seek', stream.tell())
    attempt('seek', stream.tell())
    attempt('readline', 5)
    observe(stream.newlines, stream.getvalue())
except Exception as error:
    print 'raised', repr(error)
try:
    str1 = (' a,ab spam ' * 3)
    observe(((frozenset('ab') | frozenset('ab'))).__repr__())
    try:
        observe(str1.isalnum(), str1)
    finally:
        any2 = [-9223372036854775807, 18913200000000000041198]
        1 / 0
except Exception as error:
    print 'raised', repr(error)
