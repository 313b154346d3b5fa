# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import cStringIO
StringI7, StringO8 = cStringIO.StringIO(b''), cStringIO.StringIO()
try:
    observe(StringO8.reset(), StringO8)
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cStringIO.StringIO())
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate([int11 * -9 for int11 in [8, (-9223372036854775807 - 1)] if int11 <= 455]):
        if int9 > 4: break
        print repr(any10)
        try:
            print repr(int9)
            print (436 != any10)
            raise ValueError('bad')
        except Exception:
            try:
                print repr(hex(()))
            except StandardError as error:
                print 'raised', repr(error)
            else:
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=('%#.25u' % pow(-19L, 1)): getattr(type(value), name).__get__(value)})().__ne__((2L * ' a1_,a1_ X ')))
                break
            finally:
                print repr(True)
        observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
