# The code of the simple statements, in each mode.
def show(source, mode="exec"):
    print repr(source)
    pending = [compile(source, "f", mode)]
    for code in pending:
        pending += [c for c in code.co_consts if type(c) is type(code)]
        print " ", code.co_name, map(ord, code.co_code), map(ord, code.co_lnotab)
        print "  ", [getattr(c, "co_name", c) for c in code.co_consts], code.co_names, code.co_varnames
        print "  ", code.co_cellvars, code.co_freevars, code.co_stacksize, code.co_flags, code.co_firstlineno


show("a.b += 1; a[b] -= 1; a[:] *= 2; a[b:] %= 2; a[b:c] **= 2; a[b:c:d] //= 2")
show("del a, a.b, a[b], a[:b], (a, [b]), a[..., b:c]")
show("print; print a,; print >>a; print >>a, b, c,")
show("import a.b.c, d.e.f as g; from . import h as i; from j import *")
show("from __future__ import absolute_import\nimport a\nfrom b import c")
show("exec a; exec a in b; exec a in b, c")
show("a = b = {c: d, 1: {e}}; f(a, b=c, *d, **e)")
show("'doc'; 1; 'not doc'")
show("1; 'shown'\n", "single")
show("[a for a in b if c for d in e], {a: b for a, b in c}", "eval")
show("@a\n@b(c)\ndef f(a, (b, (c, d)), e=1, *g, **h): 'doc'")
show("@a\nclass B(c): 'doc'; __d = __e.__f")
# py27: perturb=8 variant=4
