# What the sweep does not call, and why.
import re

from values import parse

# The clock, what the library adds to __builtin__, and what would change the interpreter for later calls.
LEFT_OUT = frozenset('''
    now utcnow today help license credits copyright exit quit f_builtins register __setformat__ __about__
'''.split())

HUGE = frozenset(parse('maxint ; 2 ** 31 ; 2 ** 63 ; 2 ** 64 ; 10 ** 400 ; 1e308'))

# A pattern for "OWNER.NAME", and a test of the arguments' texts.
RULES = [
    # These would keep either interpreter busy for hours.
    (r'\.(__)?i?(pow|lshift)(__)?$', lambda given: HUGE.intersection(given[:2]) and given[2:] in ((), ('None',))),
    (r'^2 \*\* 64\.__rpow__$', lambda given: given[1:] in ((), ('None',))),
    (r'\.factorial$', HUGE.intersection),
    (r'^bytearray\(\)\.__[ir]?mul__$', HUGE.intersection),
    # CPython asks for that much memory in advance, so this depends on the limit.
    (r'^opened.*\.read(lines?)?$', lambda given: '2 ** 31' in given),
    # With no seed, it takes one from the clock.
    (r"^seeded\(\)\.__class__$|'_random'\)\.Random$", lambda given: given in ((), ('None',))),
    # On these the reference crashes or reads garbage: see docs/known-differences.md.
    (r"^buffer\(''\)\.__r?mul__$", any),
    (r'^datetime\.date\(.*\.replace$', lambda given: 'datetime.datetime' in ''.join(given[:1])),
    (r'^Unicode\w+Error.*\.object$', any),
]


def avoided_calls(owner, name):
    """Returns a test of the arguments, or None if every call may be made."""
    tests = [test for pattern, test in RULES if re.search(pattern, owner + '.' + name)]
    return tests and (lambda given: any(test(given) for test in tests))
