# A warning's message that is a tuple gives the arguments of its category.
import _warnings
_warnings.filters.insert(0, ('error', None, Warning, None, 0))
class Items(tuple): pass
for message in (), (15,), (1, 'a'), ((),), Items([2]):
    try: _warnings.warn(message)
    except Warning as warning: print warning.args
