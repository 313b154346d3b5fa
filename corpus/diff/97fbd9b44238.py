"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'\t\xe9')
set2 = set(())
str3 = 'Hello World,'
int4 = -5
import operator
try:
    import sys
    try:
        raise ValueError('bad')
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        class Temp5(object):
            a = 2
            def m(self): return 'base'
        class Temp6(Temp5):
            def __init__(self): self.b = 9
        class Temp7(dict):
            a = b = 'a'
            def m(self): return 'other'
        def temp8(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b = [turn]
                        observe(each.a, each.b)
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Kind.m = staticmethod(int)
                if turn == 2:
                    thing.__dict__[u'b'] = ()
            print
        temp8(Temp5, Temp6, Temp7)
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
int9 = 4294967295
try:
    observe(reduce((lambda a, b: cmp(b, a)), ((int10, 9.0) for int10 in range(3) if int4 <= int4), int9))
    observe((`(True or None)`).startswith('a', -9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(2147483647)
    finally:
        print repr(1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({0: 'x', 8: 'y'}).get(str3, int4))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(int9)
    except LookupError as error:
        print 'raised', repr(error)
    else:
        print 182
        temp11 = 93444807
        temp11 /= 0
        print repr(temp11)
    finally:
        import sys
        class Temp12(object):
            def find_module(self, name, path=None):
                print 'find', name, path
                return self if name[:7] == 'package' and name[-1] != 'x' else None
            def load_module(self, name):
                module = sys.modules.setdefault(name, type(sys)(name))
                module.__dict__.update(__path__=[], __all__=[1], a=4.1, _b=1)
                return module
        sys.meta_path.append(Temp12())
        try:
            temp13 = {'__name__': 'package.one', '__package__': None}
            exec 'import package.one\n' + 'reload(package.one)' in temp13
            print sorted(temp13)
        finally:
            del sys.meta_path[:]
            print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
        raise AttributeError
except Exception as error:
    print 'raised', repr(error)
try:
    observe((EnvironmentError(0.5)).filename)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str3, set2, bytearray1))
except Exception as error:
    print 'raised', repr(error)
