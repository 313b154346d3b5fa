# The filters and registries of _warnings, and what a library module may put in their place.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _warnings, sys
sys.stderr = sys.stdout
class Pattern(object):
    __repr__ = lambda self: 'Pattern'
    def __init__(self, text):
        self.match = lambda given: given.startswith(text)
library = sys.modules['warnings'] = type(sys)('warnings')
library.filters = [(a, Pattern(a), UserWarning, Pattern('m'), 0)
                   for a in 'always once module error ignore default odd'.split()]
library.onceregistry, library.defaultaction, registry = {}, 'default', {}
def twice(text, *rest):
    for line in 1, 1, 2:
        t(_warnings.warn_explicit, text, UserWarning, 'm.py', line, 'm', *rest)
twice('always', registry)
twice('once', registry)
twice('once more')
twice('module', registry)
twice('module alone')
twice('error', registry)
twice('ignore', registry)
twice('default', registry)
twice('odd', registry)
twice('other', registry)
twice('once', [])
print sorted(map(repr, registry)), library.onceregistry
class Loader(object):
    def get_source(self, name):
        return '  first\n\tsecond\n' if name == 'm' else None
twice('always', None, {'__loader__': Loader(), '__name__': 'm'})
twice('always', None, {'__loader__': Loader(), '__name__': 'n'})
twice('always', None, {'__loader__': 1, '__name__': 'm'})
library.showwarning = lambda *given: t(tuple, given)
twice('always')
t(_warnings.warn, UserWarning('always'), None, 9)
t(format, Loader().get_source('n'), '.2')
library.showwarning = 1
twice('always')
del library.showwarning
library.filters = [(1, None, Warning, None, 0)]
twice('a')
library.filters = [()]
twice('a')
library.filters = ()
twice('a')
library.filters = []
# py27: each
