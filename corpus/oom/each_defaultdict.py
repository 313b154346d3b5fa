# defaultdict calls its factory for subscripts alone.
from _collections import defaultdict
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
class Own(defaultdict):
    def __init__(self):
        self.default_factory = self.__len__
d = defaultdict(list, a=[1])
show('d["b"], d.get("c"), "c" in d, d', 'd.copy()', 'd.__reduce__()[:4]', 'defaultdict(1)', 'defaultdict()[1,]',
     'defaultdict(None, 1, 2)', 'setattr(d, "default_factory", 1), d[0]', 'delattr(d, "default_factory"), d',
     'Own()[5]', 'Own().copy()', 'defaultdict.fromkeys("a")', 'defaultdict(int) == {}', 'hash(d)')
# py27: each
