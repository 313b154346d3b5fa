# Known difference: a literal of one character may stay uninterned, where CPython interns it if no equal string was made before.
import marshal
class Thing(object):
    pass
character = '\xff'
setattr(Thing(), character, None)
print marshal.dumps(character)[0]
