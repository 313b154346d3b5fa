# Operands beyond 16 bits, and code too long for the peephole pass.
def summarize(code):
    print len(code.co_code), code.co_stacksize, hash(code.co_code), hash(code.co_lnotab), len(code.co_consts)
for count in (8000, 8200, 16380, 16400):
    code = compile("if a:\n b = 1 + 2\n " + "a;" * count + "\nelse: b = 4", "f", "exec")
    summarize(code)
    for a in (0, 1):
        exec code
        print b
code = compile("+".join(["a"] * 3000), "f", "eval")
summarize(code)
print eval(code)
code = compile("if a == 0: b = 0\n" + "".join("elif a == %d: b = %d\n" % (i, -i) for i in range(1, 500)), "f", "exec")
summarize(code)
a = 499
exec code
print b
# py27: each
