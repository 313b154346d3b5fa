# Repeats, alternatives, assertions and the groups that they leave.
import _sre

# Each is a pattern, its number of groups, and the code that sre_compile makes of it.
PROGRAMS = [
    ('(a|ab)(c|bcd)?', 2, [17, 7, 4, 1, 5, 19, 97, 0, 21, 0, 19, 97, 7, 3, 18, 7, 5, 19, 98, 18, 2, 0, 21, 1,
        28, 23, 0, 1, 21, 2, 7, 5, 19, 99, 18, 11, 9, 19, 98, 19, 99, 19, 100, 18, 2, 0, 21, 3, 22, 1]),
    ('(?:(a)|b)*c', 1, [17, 4, 0, 1, 0, 28, 19, 0, 4294967295, 7, 9, 21, 0, 19, 97, 21, 1, 18, 7, 5, 19, 98,
        18, 2, 0, 22, 19, 99, 1]),
    ('(a*)*?b', 1, [17, 4, 0, 1, 0, 28, 14, 0, 4294967295, 21, 0, 29, 6, 0, 4294967295, 19, 97, 1, 21, 1, 23,
        19, 98, 1]),
    ('(a?){2,3}', 1, [28, 14, 2, 3, 21, 0, 29, 6, 0, 1, 19, 97, 1, 21, 1, 22, 1]),
    ('(?<=a)(?!c)(.)', 1, [17, 4, 0, 1, 1, 4, 5, 1, 19, 97, 1, 5, 5, 0, 19, 99, 1, 21, 0, 2, 21, 1, 1]),
    ('(a)?(?(1)b|c)\\b', 1, [28, 9, 0, 1, 21, 0, 19, 97, 21, 1, 22, 13, 0, 6, 19, 98, 18, 3, 19, 99, 6, 3,
        1]),
    ('(.+?)\\1$', 1, [17, 4, 0, 1, 0, 21, 0, 31, 5, 1, 4294967295, 2, 1, 21, 1, 12, 0, 6, 5, 1]),
]

for source, groups, code in PROGRAMS:
    pattern = _sre.compile(source, 0, code, groups)
    for text in ("abcd", "aabc", u"bac ab", "abab\n", "c", ""):
        for match in (pattern.match(text), pattern.search(text, 1)):
            print source, repr(text), match and (match.regs, match.lastindex)

source, groups, code = PROGRAMS[1]
print _sre.compile(source, 0, code, groups).match("ab" * 5000 + "c").regs
# py27: perturb=7 variant=3
