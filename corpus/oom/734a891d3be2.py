# What the compiler warns of, and the rules of its optimiser that few programs meet.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _warnings, sys
sys.stderr = sys.stdout
def c(source):
    code = compile(source, 's', 'exec')
    return [(k.co_code, [v for v in k.co_consts if type(v) is not type(k)])
            for k in (code,) + code.co_consts if type(k) is type(code)]
t(c, 'def f():\n a = 1\n global a')
t(c, 'def f():\n\n a\n global b, a')
t(c, 'def f():\n from a import *')
t(c, 'assert (a, b)')
t(c, 'def f(a):\n global a')
t(c, 'def f():\n "doc"\n return None')
t(c, 'def f():\n "doc"\n return None if a else None')
t(c, 'lambda: [None for a in b]')
t(c, 'def f():\n return a\n return b')
t(c, 'def f():\n if a:\n  return a\n  return 1\n b')
t(c, '{a for a in b for c in d if e}, {a: b for a in b for c in d}, (a for a in b for c in d)')
t(c, 'a[b:c] += 1; a[b:c:d] += 1')
t(c, 'if 1 - 1: a\nif 2 - 1: b')
_warnings.filters.insert(0, ('error', None, SyntaxWarning, None, 0))
t(c, 'def f():\n a = 1\n global a')
t(c, 'class C:\n from a import *')
t(c, 'assert (a, b)')
del _warnings.filters[0]
t(c, '# coding: utf-8\nu"\xc3\xa9" "\xc3\xa9" +')
t(c, '# coding: latin-1\n"\xe9" u"\xe9\\n", "\xe9\\n"')
t(c, '# coding: ascii\n"a" 1')
t(c, '# coding: utf-7\n"+AOk-\\n"')
t(c, 'a\0')
t(compile, 'a', 's', 'exec', 1 << 20)
t(lambda: compile('if a:\n b', 's', 'single', 0x200).co_code)
# py27: each perturb=8 variant=2
