# The opcodes that ordinary programs seldom reach.
for operator in '+ - * / // % ** << >> & ^ |'.split():
    for flags in 0, 0x2000:
        space = {'x': 29}
        exec compile('x %s= 3; y = 29 %s x' % (operator, operator), 'case', 'exec', flags) in space
        print operator, space['x'], space['y'] % 1000
items = range(8)
items[:] += [8]
items[:2] *= 2
items[1:3] += 'a'
items[9:] += (None,)
del items[2:4]
del items[:1]
del items[8:]
print `items`
del items[:]
print items, {i % 3 for i in range(9)}, {i % 3: i for i in range(9)}
exec compile('"shown"; None; _ * 2', 'case', 'single')
exec 'if 1:\n x = [%s]\nprint len(x), x[-1]' % ', '.join(map(str, range(66000)))
# Only hand-made code keeps a NOP.
f = lambda: 'after a NOP'
c = f.func_code
f.func_code = type(c)(0, 0, 1, c.co_flags, '\x09' + c.co_code, c.co_consts, (), (), 'case', 'f', 1, '')
print f()
# py27: each
