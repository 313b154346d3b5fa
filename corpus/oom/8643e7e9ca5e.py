# Known difference: the SystemError for a marshalled code object with a field of the wrong type names no line of CPython's C source.
import marshal
data = marshal.dumps(compile('pass', 'name', 'exec'), 0)
marshal.loads(data.replace(marshal.dumps('name', 0), marshal.dumps(1)))
# py27: perturb=16 variant=8
