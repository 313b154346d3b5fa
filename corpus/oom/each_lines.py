# The line table: long steps, continued statements and a module's first line.
def show(source):
    code = compile(source, "f", "exec")
    print code.co_firstlineno, map(ord, code.co_lnotab), len(code.co_code)
for gap in (0, 253, 254, 255, 509, 600):
    show("a = 1 + 2\n" + "\n" * gap + "b")
for terms in (62, 63, 64, 127, 128):
    show("+".join("a" * terms) + "\nb")
show("+".join("a" * 200) + "\n" * 700 + "b")
show("")
show("\n\npass")
show("\n\nif 0: a\nb")
show("\n\nif 1: a\nb")
show("a; b; c")
show("f(a,\n  b,\n\n  c)\nd")
show("a = '''\n\n'''; b")
show("try:\n a\nexcept b:\n c\nelse:\n d")
show("[a\n for a in b\n if c]")
# py27: each
