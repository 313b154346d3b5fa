# Assigning to __bases__ reaches subclasses, their attributes and their operators.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Quiet(object):
    sound = 'hush'
class Loud(object):
    sound = 'bang'
    def __len__(self):
        return 3
class Child(Quiet): pass
class Grandchild(Child): pass
class Slotted(object):
    __slots__ = 'a'
item = Grandchild()
print item.sound
Child.__bases__ = (Loud,)
print item.sound, len(item), Quiet.__subclasses__(), Loud.__subclasses__()
def rebase(*bases):
    Child.__bases__ = bases
attempt("rebase()", "rebase(1)", "rebase(Grandchild)", "rebase(Child)", "rebase(Slotted)", "rebase(object)",
        "rebase(Loud, Loud)", "setattr(Child, '__bases__', [Loud])", "delattr(Child, '__bases__')")
class Picky(type):
    refuse = False
    def mro(cls):
        if Picky.refuse:
            raise KeyError('refused')
        return type.mro(cls)
class Last(Grandchild):
    __metaclass__ = Picky
Picky.refuse = True
attempt("rebase(Quiet)", "Grandchild.__mro__", "item.sound", "Quiet.__subclasses__()")
# py27: each
