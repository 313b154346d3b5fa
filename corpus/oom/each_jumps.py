# Branches, loops and handlers, with the jumps that the peephole pass threads.
def show(source, mode="exec"):
    print repr(source)
    pending = [compile(source, "f", mode)]
    for code in pending:
        pending += [c for c in code.co_consts if type(c) is type(code)]
        print " ", code.co_name, map(ord, code.co_code), map(ord, code.co_lnotab)
        print "  ", [getattr(c, "co_name", c) for c in code.co_consts], code.co_names, code.co_varnames
        print "  ", code.co_cellvars, code.co_freevars, code.co_stacksize, code.co_flags, code.co_firstlineno
show("if not a: b\nelif c and d or e: f\nelse: g")
show("x = a and b and c or d")
show("x = not a in b, not a is b, not a < b, a < b < c")
show("while 1:\n if a: continue\n break\nelse: b")
show("while 0: a\nelse: b")
show("if __debug__: a\nelse: b")
show("def f():\n if a: return 1\n else: return 2")
show("def f():\n return 1 if a else 2\n b")
show("for a in b:\n try: continue\n except c, d: break\n else: e\n finally: f")
show("for a in b:\n with c as (d, e), f: continue")
show("a, b = c, d; a, b, c = c, b, a; a, = b,")
show("assert a, b; raise a, b, c")
# py27: each
