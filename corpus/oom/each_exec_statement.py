class Recorder(object):
    def __getitem__(self, name):
        print 'get', name,
        raise KeyError(name)
    def __setitem__(self, name, value): print 'set', name, value,
    def __delitem__(self, name): raise ValueError
def own_locals():
    x = 1
    exec 'x += 1; y = 3'
    return x, y
def closure(x):
    return lambda: x
print own_locals()
namespace = {}
exec ('a = 1', namespace)
exec u'b = "\xe9"' in namespace
print sorted(namespace), repr(namespace['b'])
for arguments in (('x = len("a")', {}, Recorder()), ('del x', {}, Recorder()), (1, None, None), ('', 1, None),
                  ('', {}, 1), ('\0', {}, {}), (closure(1).func_code, {}, {}), (own_locals.func_code, {}, {}),
                  (closure.func_code, {}, {})):
    try:
        exec arguments[0] in arguments[1], arguments[2]
        print 'done'
    except (TypeError, NameError) as error:
        print error
# py27: each
