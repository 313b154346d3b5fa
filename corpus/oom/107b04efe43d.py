# Where future imports may stand, and what they change.

def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'


for source in [
    'from __future__ import braces', 'from __future__ import spam', 'from __future__ import *',
    '"doc"\nfrom __future__ import division', '"a"\n"b"\nfrom __future__ import division',
    'x; from __future__ import division', 'from __future__ import print_function; print(1, end="")',
    'from __future__ import print_function\nprint 1', 'from a.b import print_function\nprint 1',
]:
    print repr(source), verdict(source)
space = {}
exec '"doc"\nfrom __future__ import unicode_literals\nx = "a", b"a"' in space
print repr(space['__doc__']), space['x']
# py27: perturb=14 variant=1
