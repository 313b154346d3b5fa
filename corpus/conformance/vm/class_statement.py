def metaclass(name, bases, namespace):
    return name, bases, sorted(namespace)

class Named(int):
    __metaclass__ = metaclass
    x = 1
print Named

class Pretender(object):
    __class__ = staticmethod(lambda name, bases, namespace: 'made by a base')
class FromBase(Pretender()): pass
class Plain: pass
print FromBase, type(Plain)

__metaclass__ = metaclass
class FromGlobals:
    "Text."
print FromGlobals

for base in 1, None, bool:
    try:
        class Broken(base): pass
    except TypeError as error:
        print error
