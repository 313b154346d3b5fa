# py27: fail=35
names = {u'__builtins__': {u'answer': 42}}
exec 'print answer' in names
