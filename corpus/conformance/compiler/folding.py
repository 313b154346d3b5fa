# Which constant expressions are folded, and what the folding leaves among the constants.
from __future__ import division

for source in [
    "1 + 2 * 3", "(1 + 2, 3)", "(3, 1 + 2)", "2 ** 70", "1 << 64", "7 // -2", "7 % -2", "1 / 2", "1 // 0",
    "'ab' * 10", "'ab' * 11", "11 * 'ab'", "(1, 2) * 3", "'' * 99", "'abc'[1]", "u'abc'[1]", "'abc'[5]",
    "-(0.0)", "-(1.5)", "-(0)", "~5", "~1.5", "`1.5`", "+1", "not 1", "'%d' % 3", "'%30d' % 3", "1 + 'a'",
    "x in [1, 2]", "x not in [1, y]", "x == [1, 2]", "(None, 1)", "((1, 2), (3, 4))", "()",
    "(0, 0.0, 0L, 0j, -0.0, '', u'', x)", "3 & 6 | 8 ^ 1", "(1 if x else 2) + 3", "`10 ** 30`",
]:
    for inherit in (True, False):
        code = compile(source, "f", "eval", 0, not inherit)
        print source, code.co_consts, map(ord, code.co_code)
