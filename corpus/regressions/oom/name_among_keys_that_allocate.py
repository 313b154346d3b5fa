# py27: fail=109
class Name(object):
    __hash__ = lambda self: hash('__builtins__')
    __eq__ = lambda self, other: [other] == ['__builtins__']
names = {Name(): {'answer': 42}}
try:
    exec 'print answer' in names
finally:
    print len(names)
