# What a match tells, and the arguments and code that are refused.
import _sre

# Each is a pattern, its number of groups, and the code that sre_compile makes of it.
PROGRAMS = [
    ('(?P<x>a)(b)?', 2, [17, 8, 1, 1, 2, 1, 0, 97, 0, 21, 0, 19, 97, 21, 1, 28, 9, 0, 1, 21, 2, 19, 98, 21, 3,
        22, 1]),
]
source, groups, code = PROGRAMS[0]
pattern = _sre.compile(source, 0, code, groups, {"x": 1}, [None, "x", None])
match = pattern.search("cac", 1, 9)

for expression in [
    "match.group(), match.group(0, 'x', 2, 1L)", "match.groups(), match.groups(default='')", "match.groupdict()",
    "match.span(2), match.start('x'), match.end()", "match.lastgroup, match.pos, match.endpos, match.string",
    "match.group(3)", "match.group('y')", "match.group([])", "match.start(1, 2)", "match.__copy__()",
    "pattern.pattern, pattern.flags, pattern.groups, pattern.groupindex", "pattern.match()", "pattern.match(1)",
    "pattern.match(pattern='a').span()", "pattern.match('a', pattern='a')", "pattern.match('a', 1, 2, 3)",
    "pattern.finditer()", "pattern.__deepcopy__({})", "pattern.sub(lambda m: 1, 'cac')",
    "_sre.compile('', 0, [21, 4, 1], 1)", "_sre.compile('', 0, code[:-1], 2)", "_sre.compile('', 0, [22, 1])",
    "_sre.compile('', 0, [18, 1, 1])", "_sre.compile('', 0, [15, 99, 0, 1])", "_sre.compile('', 0, [-1])",
    "_sre.getlower(201, 0), _sre.getlower(201, 32), _sre.getlower(65, 4)",
]:
    try:
        print expression, eval(expression)
    except Exception, error:
        print type(error).__name__, error
