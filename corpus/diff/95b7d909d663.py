from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'Eggs'
str2 = ' 12,a1_ a '
str3 = '''aaa'''
class Class4:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = 5
        return self
    def next(self):
        print 'in', 179
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return 7j
    __len__ = lambda self: 2
walker5 = Class4().__iter__()
try:
    print repr(({True: 1, (): [], 8: 1, -7349: 2, 0: 3, 0: 4} if 4 <= ((1073741823 - 32767) << 31) else bytearray(b'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    for int6 in range(2):
        temp7 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
        temp8 = {'__builtins__': temp7, 'builtins': temp7, 'h': 0}
        temp8['names'] = temp8
        exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: builtins['g'] = 9\n  if turn == 2: builtins.pop('g', 0)\n  if turn == 3: builtins['len'] = repr" in temp8
        temp8.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({-6: 'aaa', 3: 'a'}.viewkeys()).__rsub__([-1, 16, 'a']))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        any9, any10 = temp11 = [91138153, (((~18446744073709551615) & (-2147483648 if False else 4611686018427387904)) & ([int12 - 0x7f for int12 in [1, 2, 3] if int12 == -9223372036854775807] <= ('a', u'ab')))]
        print repr((any9, any10))
    finally:
        import sys
        try:
            raise IOError(2, 'missing')
        except Exception:
            traceback13 = sys.exc_info()[2]
            observe(traceback13.tb_frame)
    observe(str3.ljust(1), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp14(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=None, a=7, _b=1)
            return module
    sys.meta_path.append(Temp14())
    try:
        temp15 = {'__name__': 'package.one', }
        exec 'import package.one\n' + 'reload(package.one)' in temp15
        print sorted(temp15)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp16 = compile('from errno import *\nb = ENOENT', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp17 = [temp16]
    for node in temp17:
        for field in node._fields:
            item = getattr(node, field)
            temp17.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp17[189 % len(temp17)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp18 = {'a': 'a'}
    exec compile(temp16, 'tree', 'exec') in temp18
    print repr(temp18.get('a'))
except Exception as error:
    print 'raised', repr(error)
unicode19 = u' Eggs Hello World'
class Class20(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        print 'in', 126
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return pow(((2 ** 192 - 2 ** 64) ^ 017), 63, -3)
    pass
walker21 = Class20().__iter__()
complex22 = 3j
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=AssertionError('a'): getattr(type(value), name).__get__(value)})().__init__(iter([-2, 1, 1, 0x7f])))
except Exception as error:
    print 'raised', repr(error)
class Class23(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    def __call__(self, *tuple24, **dict25):
        print 'in', 158
        return tuple24, sorted(dict25)
caller26 = Class23()
try:
    print repr(('12', unicode19, str2))
except Exception as error:
    print 'raised', repr(error)
