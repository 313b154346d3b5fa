# compile.py FOLDER: compiles the library there, and prints a digest of the code. Only compiling is timed.
import os
import sys
import time
import warnings


def digest(code):
    inner = [digest(constant) for constant in code.co_consts if isinstance(constant, type(code))]
    return hash((code.co_code, code.co_names, code.co_lnotab, tuple(inner)))


warnings.simplefilter('ignore')
seconds, results = 0, []
for folder, subfolders, names in os.walk(sys.argv[1]):
    subfolders[:] = sorted(set(subfolders) - {'site-packages'})
    for name in sorted(name for name in names if name.endswith('.py')):
        with open(os.path.join(folder, name), 'U') as stream:
            source = stream.read()
        seconds -= time.clock()
        try:
            code = compile(source, name, 'exec', 0, True)
        except SyntaxError:
            code = None
        seconds += time.clock()
        results.append(code and digest(code))
print len(results), hash(tuple(result or 0 for result in results))
print >>sys.stderr, 'Seconds:', seconds
