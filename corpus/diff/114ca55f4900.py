# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _random
dict11 = {}
try:
    if True:
        raise TypeError('a', 257)
        observe(zip((0,)))
    else:
        dict11.update(dict11)
        print repr(017)
        observe((bytearray(b'spam')).rfind('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(())
    finally:
        try:
            print repr(dict11)
            import _io
            temp12 = _io.IncrementalNewlineDecoder(None, 3)
            observe(temp12.decode(u'a\n'), temp12.getstate(), temp12.decode(u'\rb\r', 2L), temp12.newlines)
            observe(temp12.setstate((b'', 3)), temp12.decode(u'\n', True), temp12.reset(), temp12.newlines)
        except (KeyError, ZeroDivisionError) as error:
            print 'raised', repr(error)
        else:
            import itertools
            temp13, temp14 = itertools.tee(itertools.chain((1, 2)[1:], xrange(150)))
            print list(itertools.islice(temp13, 9, None, 40))
            temp15 = temp14.__copy__()
            print list(itertools.islice(temp14, 16, None, 50)), next(temp15), next(itertools.tee(temp15)[1])
            print 'at', 3
        finally:
            dict11.pop(127, 0)
            print repr(True)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([1073741824, ((-9223372036854775807 - 1) << 62), 1L] != 1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SyntaxError(u'\ufeff')).__str__())
except Exception as error:
    print 'raised', repr(error)
