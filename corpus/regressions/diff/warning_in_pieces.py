# A warning is written in the same pieces as CPython writes it, when a write fails too.
import sys, _warnings
class W:
    def write(self, text):
        print repr(text)
sys.stderr = W()
_warnings.warn_explicit('b', UserWarning, 'x.py', 3)
class L:
    def get_source(self, name): return 'one\n   two\n'
_warnings.warn_explicit('d', UserWarning, 'z.py', 2, 'z', {}, {'__loader__': L(), '__name__': 'z'})
class F:
    n = 0
    def write(self, text):
        print repr(text)
        F.n -= 1
        if F.n == 0: raise KeyError
for n in range(1, 9):
    F.n = n
    sys.stderr = F()
    try: _warnings.warn_explicit('e%d' % n, UserWarning, 'z.py', 2, 'z', {}, {'__loader__': L(), '__name__': 'z'})
    except KeyError: print 'raised'
    print '--'
