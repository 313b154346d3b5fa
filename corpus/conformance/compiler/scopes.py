# Where names live: cells, free variables, globals, and classes in between.
def show(source, mode="exec"):
    print repr(source)
    pending = [compile(source, "f", mode)]
    for code in pending:
        pending += [c for c in code.co_consts if type(c) is type(code)]
        print " ", code.co_name, map(ord, code.co_code), map(ord, code.co_lnotab)
        print "  ", [getattr(c, "co_name", c) for c in code.co_consts], code.co_names, code.co_varnames
        print "  ", code.co_cellvars, code.co_freevars, code.co_stacksize, code.co_flags, code.co_firstlineno


show("def f(z, a):\n m = 1\n return lambda: (z, m, a, q)")
show("def f(x):\n class C:\n  x = 1\n  def g(self): return x")
show("def f(x):\n class C:\n  y = x\n  def g(self): return lambda: x")
show("def f(x):\n def g():\n  global x\n  return lambda: x")
show("def f(x):\n class C:\n  global x\n  def g(self): return x")
show("def f():\n global a\n a = 1\nprint a")
show("def f():\n exec 'a = 1'\n return a, None")
show("def f(a):\n return (a + b for b in a), {a for c in b}")
show("class _A:\n def f(self, __x):\n  import __y\n  return lambda: (__x, __z__)")
show("class __:\n __x = 1")
show("f = lambda: (yield)")
