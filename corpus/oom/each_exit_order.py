import imp
import sys
class Noisy(object):
    def __init__(self, name): self.name = name
    def __del__(self): print 'del', self.name
def suspended():
    try:
        yield
    finally:
        print 'closed'
public, _private = Noisy('public'), Noisy('private')
sys.last_value = Noisy('last_value')
sys.argv.append(Noisy('argv'))
sys.path = ['replaced']
print reload(sys).path
for name in 'held', 'unused':
    module = sys.modules[name] = imp.new_module(name)
    module.value, module._value = Noisy(name), Noisy('_' + name)
sys.keep = sys.modules['held']
generator = suspended()
next(generator)
# py27: each
