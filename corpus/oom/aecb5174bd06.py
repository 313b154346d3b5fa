import _io
class Raw:
    readable = writable = seekable = lambda self: True
for name, arguments in [('readline', ()), ('read', ()), ('flush', ()), ('next', ()), ('write', ('a',)), ('seek', (0,))]:
    try: getattr(_io.BufferedRandom(Raw()), name)(*arguments)
    except Exception as error: print repr(error)
# py27: perturb=7 variant=3
