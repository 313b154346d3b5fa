# Finding, splitting and replacing, with empty matches and each kind of subject.
import _sre

# Each is a pattern, its number of groups, and the code that sre_compile makes of it.
PROGRAMS = [
    ('aab', 0, [17, 12, 3, 3, 3, 3, 3, 97, 97, 98, 0, 1, 0, 19, 97, 19, 97, 19, 98, 1]),
    ('a*', 0, [29, 6, 0, 4294967295, 19, 97, 1, 1]),
    ('(a)|(,)', 2, [17, 4, 0, 1, 1, 7, 9, 21, 0, 19, 97, 21, 1, 18, 11, 9, 21, 2, 19, 44, 21, 3, 18, 2, 0,
        1]),
    ('(?i)[A-B]', 0, [17, 4, 0, 1, 1, 16, 5, 27, 97, 98, 0, 1]),
    ('\\b', 0, [17, 4, 0, 0, 0, 6, 3, 1]),
]

for source, groups, code in PROGRAMS:
    pattern = _sre.compile(source, 2 if "(?i)" in source else 0, code, groups)
    for text in ("aaab,ab", u",a\u0100A", bytearray("baab"), buffer("a,"), ""):
        print source, pattern.findall(text), pattern.split(text), pattern.split(text, maxsplit=1)
        print repr(pattern.sub("-", text)), pattern.subn(lambda match: match.group() * 2, text, 2)
        print [match.span() for match in pattern.finditer(text, 1, 6)]
        scanner = pattern.scanner(text)
        print [match and match.span() for match in [scanner.match() for i in range(4)]]
# py27: perturb=4 variant=5
