# Chooses the calls, in batches: (owner, name, [(action, arguments), ...]), with each value as its text.
import _random
import itertools
import re

import calls
import values
from avoided import LEFT_OUT, avoided_calls

WRONG_COUNT = re.compile(r'! TypeError.*(takes (no|exactly|at|\d)|expected (at \w+ )?\d+ arg|Required argument)')
NO_KEYWORDS = re.compile(r'! TypeError.*(takes no|n.t take) keyword')
# Calls with more than three arguments are always a sample of this size, and so are those of methods that look at
# no more than their first, or only store them. The group "errors" has the exceptions that do more.
FEW = 300
SAMPLED = re.compile(r'\.(__new__|__subclasshook__|[A-Z]\w+(Error|Warning))$|^\w+\(1\)\.__(init|class)__$')


def calls_that_start_with(owner, name, first, pool, count):
    """If the first argument is refused whatever follows it, the calls that show this stand for the rest."""
    probes = [(first,) + (rest,) * (count - 1) for rest in ('1', "'a'", 'None', 'Raiser()')]
    is_avoided = avoided_calls(owner, name)
    if not (is_avoided and any(map(is_avoided, probes))):
        outcomes = set(calls.perform(owner, name, '', given)[0].split(' | ')[0] for given in probes)
        if len(outcomes) == 1 and outcomes.pop().startswith('! '):
            return probes
    return itertools.product([first], *[pool] * (count - 1))


def definer(kind, name):
    return next((base for base in kind.__mro__ if name in vars(base)), None)


def names_of(owner):
    example = calls.make(owner)
    return set(dir(example) + ([] if owner.startswith('__import__') else dir(type(example))))


class Plan(object):
    def __init__(self, most, seed):
        self.most, self.seed, self.seen = most, seed, set()

    def is_first(self, *key):
        return key not in self.seen and not self.seen.add(key)

    def choose(self, label, pools, most):
        """The product of the pools, or a sample of it that depends on nothing but the seed and the label."""
        if not most or reduce(lambda size, pool: size * len(pool), pools, 1) <= most:
            return itertools.product(*pools)
        random = _random.Random(hash((self.seed, label))).random
        return [tuple([pool[int(random() * len(pool))] for pool in pools]) for _ in xrange(most)]

    def positional(self, owner, name, pool, count, most):
        if WRONG_COUNT.match(calls.perform(owner, name, '', ('1',) * count)[0]):
            return [('1',) * count]
        if count < 2 or most:
            return self.choose((owner, name), [pool] * count, most if count > 1 else 0)
        return (given for first in pool for given in calls_that_start_with(owner, name, first, pool, count))

    def full_calls(self, owner, name, pool, core):
        few = min(self.most or FEW, FEW)
        most = few if SAMPLED.search(owner + '.' + name) else self.most
        for count in range(6):
            for given in self.positional(owner, name, pool if count < 3 else core, count, most if count < 4 else few):
                yield '', given
        yield 'nonsense=', ('1',)
        if not NO_KEYWORDS.match(calls.perform(owner, name, 'nonsense=', ('1',))[0]):
            pools = values.KEYWORDS, ('None', '1', "'a'", '[3, 1, 2]'), range(1, 5)
            for keyword, value, count in self.choose((owner, name), pools, most):
                yield keyword + '=', (value,) * count

    def method_calls(self, owner, name, pool, core):
        """A method gets the whole sweep on each object of the type that defines it; a static one, only once."""
        example = calls.make(owner)
        kind, base = type(example), definer(type(example), name)
        is_static = name == '__class__' or getattr(getattr(example, name), '__self__', example) is not example
        if is_static:
            is_own = self.is_first(kind if name == '__class__' else base, name)
        elif isinstance(example, type):
            is_own = base is kind and not definer(example, name)
        else:
            is_own = base in (kind, None)
        if is_own:
            chosen = list(self.full_calls(owner, name, pool, core))
        else:
            chosen = [('', ()), ('', ('1', '1'))] + [('', (value,)) for value in core]
        if base is kind and self.is_first(kind, name, 'unbound'):
            chosen += [('unbound', ())] + [('unbound', (value,)) for value in core]
        return chosen

    def attribute_calls(self, owner, name, pool, core):
        example = calls.make(owner)
        is_method = hasattr(example, name) and callable(getattr(example, name))
        if owner.startswith('__import__'):
            return list(self.full_calls(owner, name, pool, core)) if is_method else []
        if is_method:
            return self.method_calls(owner, name, pool, core)
        if self.is_first(type(example), name, 'setattr'):
            return [('delattr', ())] + [('setattr', (value,)) for value in pool]
        return []

    def batches(self, owners, extra):
        pool, core = values.POOL + extra, values.CORE + extra
        for owner in owners:
            yield owner, '', [('dir', ())]
            for name in sorted(names_of(owner) - LEFT_OUT):
                chosen = [('getattr', ())] + self.attribute_calls(owner, name, pool, core)
                is_avoided = avoided_calls(owner, name)
                yield owner, name, [call for call in chosen if not is_avoided(call[1])] if is_avoided else chosen
