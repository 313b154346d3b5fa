# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import _collections
def show(v):
    kind = type(v)
    for name in 'getvalue', 'hexdigest', 'tobytes', 'random', 'flush':
        if hasattr(kind, name) and not hasattr(kind, 'raw') and not hasattr(kind, 'buffer'):
            return getattr(v, name)(), hasattr(kind, 'tell') and v.tell()
    if hasattr(kind, 'tell'):
        return v.tell(), v.seek(0), v.read(60)
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(9), v)]
    if callable(v) or kind.__name__ in 'object module Struct UCD Dialect writer':
        return kind
    return (str(v) if kind is buffer else repr(v))[:400]
def call(o, name, *a):
    try:
        member = getattr(o, name)
        print show(member(*a) if callable(member) else member),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float tuple']
    except Exception as e:
        print type(e).__name__, e.args
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'clear')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'copy')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'default_factory')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'default_factory', (5, 3, 8))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'default_factory', (4, 1))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'default_factory', [5, 3, 9])
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', [5, 3, 8])
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', [5, 3, 9])
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', (5, 3, 8))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', (5, 3, 8), -3)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', (5, 3, 8), 37)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'fromkeys', [5, 3, 9], -3)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', 1)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', 5)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', (4, 1))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', 3, 37)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', 2, -3)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'get', cmp, 37)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'has_key', 1)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'has_key', 5)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'has_key', cmp)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'items')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'iteritems')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'iterkeys')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'itervalues')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'keys')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'pop', 13)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'pop', 5)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'pop', cmp, 13)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'pop', cmp, -3)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'pop', None, 37)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'popitem')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', 37)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', 0)
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', (4, 1))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', 0, slice(None, None, -3))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', 0, slice(2, 4))
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'setdefault', -3, [5, 3, 8])
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'update')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'values')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'viewitems')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'viewkeys')
call(_collections.defaultdict(list, {5: 1, 13: 2}), 'viewvalues')
