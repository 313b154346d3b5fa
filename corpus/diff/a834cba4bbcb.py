# py27: collect
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        temp2 = 3
        while temp2:
            temp2 -= 1
            if not 8:
                break
        else:
            raise IndexError()
        class Temp3(object):
            def __del__(self):
                print 'finalising'
                self.__class__.kept.append(self)
                del self.__class__.__del__
        Temp3.kept = []
        Temp3()
        print len(Temp3.kept)
        del Temp3.kept[:]
    finally:
        print repr(12836500000000000072298)
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha256
    temp4 = getattr(_sha256, 'new', 0) or getattr(_sha256, 'sha256')
    md5_5 = temp4(bytearray(b'ab'))
    observe(md5_5.digest_size, md5_5.hexdigest())
except Exception as error:
    print 'raised', repr(error)
