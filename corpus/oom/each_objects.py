class Odd(object):
    def __getattr__(self, name):
        raise KeyError(name)
    def __dir__(self):
        return ['z', 'a']
    def __hex__(self):
        return 3
for source in '''
chr(256) | chr(65L) | ord('ab') | ord(1) | ord(bytearray('a')) | unichr(0x110000) | intern(u'a')
hasattr(Odd(), 'x') | getattr(Odd(), 'x', 1) | getattr(1, 2) | getattr(1, u'real') | dir(Odd()) | hex(Odd())
isinstance(1, (str, (float, int))) | isinstance(1, 1) | issubclass(1, int) | callable(Odd) | len(5) | vars(1)
cmp(None, 0) | cmp(1, 'a') | cmp([], ()) | coerce(1, 2.5) | coerce(1, 'a') | divmod(-7, 2) | pow(2, 5, 7)
round(2.5) | round(-.125, 2) | round(1234, -2) | format(3, '04b') | format(3, 4) | bin(-5) | oct(8L)
eval(' 1 + 1') | eval('x', {'x': 2}) | eval('x', [], {}) | apply(int, ('7',), {'base': 8}) | compile('', '', 'x')
'''.strip().replace('\n', ' | ').split(' | '):
    try:
        print source, '->', repr(eval(source))
    except Exception as error:
        print source, '->', type(error).__name__, error
# py27: each
