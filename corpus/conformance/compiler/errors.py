# The errors that the compiler finds after parsing.
nested = "".join(" " * i + "while a:\n" for i in range(21)) + " " * 21 + "pass"

for source in [
    "return", "class C:\n yield", "break", "\ncontinue", "for a in b:\n def f(): break",
    "while a:\n try: pass\n finally: continue", "while a:\n try: pass\n finally:\n  with b: continue",
    "try: pass\nexcept: pass\nexcept a: pass", "def f():\n yield\n return 1", "def f():\n return 1\n yield",
    "def f(a, (b, a)): pass", "lambda a, *a: 0", "def f(b, a, c):\n global c, b, a",
    "def f(a):\n del a\n return lambda: a", "def f():\n exec ''\n return lambda: a",
    "def f():\n def g():\n  exec ''\n  return a", "def f(a):\n exec ''\n exec '' in a\n return lambda: a",
    "def f(a):\n exec '' in a\n return lambda: a", "a\nfrom __future__ import division",
    "if 0:\n return", "if 0:\n def f(a, a): pass", nested, nested.replace("while", "if", 1),
]:
    try:
        compile(source, "f", "exec")
        print "accepted"
    except SyntaxError, error:
        print error.args, error.filename, error.lineno, error.offset
