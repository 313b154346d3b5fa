# __del__ of both kinds of class: order, resurrection, and cycles.
import gc
saved = []
for base in object, type('Meta', (), {}):
    class Noisy(base):
        __slots__ = 'name', 'other'
        def __init__(self, name):
            self.name = name
        def __del__(self):
            print 'del', self.name
    a = Noisy('outer')
    a.other = Noisy('inner')
    del a
class OldPhoenix:
    lives = 2
    def __del__(self):
        self.lives -= 1
        print 'lives', self.lives
        if self.lives:
            saved.append(self)
class NewPhoenix(OldPhoenix, object): pass
for cls in OldPhoenix, NewPhoenix:
    cls()
    print len(saved)
    saved.pop()
    ring = cls()
    ring.lives, ring.ring = 1, ring
    del ring
    gc.collect()
    print len(gc.garbage)
    del gc.garbage.pop().ring
class Late(object): pass
item = Late()
Late.__del__ = lambda self: saved.append('late')
del item
print saved
# py27: each
