# Forms that programs seldom use: exec of a tuple, a set among a code object's constants, and text that is a subclass.
import marshal

outer, inner = {}, {}
for program in ('a = 1', outer), ('b = a + 1', outer, inner):
    exec program
print outer['a'], inner

code = (lambda: 1).func_code
name = ''.join(['not', '_interned'])
changed = type(code)(0, 0, 1, code.co_flags, code.co_code, (None, frozenset([name, 2])), (), (), '', '', 1, '')
print sorted(eval(changed)), [item is intern('not_interned') for item in eval(changed) if item != 2]
print sorted(eval(marshal.loads(marshal.dumps(changed))))


class Text(str):
    def __str__(self):
        asked.append(len(self))
        return Text(self[1:]) if self[1:] else 'end'


for size in 1, 2, 9, 10, 11, 12, 13:
    asked = []
    try:
        print Text('x' * size)
    except RuntimeError as error:
        print error, asked
# py27: perturb=8 variant=3
