# rates.py FOLDER: runs each program on this interpreter, and prints the rates as JSON. Run it confined.
import glob
import json
import os
import re
import resource
import sys
import tempfile

SECONDS, MEMORY = 5, 1 << 29
EXCEPTION = re.compile(r'(Error|Exception|Warning|StopIteration|Exit|Interrupt)\b')


def run(code):
    """Returns whether it exits with 0, and its output."""
    with tempfile.TemporaryFile() as output:
        child = os.fork()
        if not child:
            resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            os.dup2(output.fileno(), 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            status = 1
            try:
                exec code in {'__name__': '__main__', '__builtins__': __builtins__}
                status = 0
            except SystemExit as error:
                status = 1 if error.code else 0
            finally:
                sys.stdout.flush()
                os._exit(status)
        succeeded = os.waitpid(child, 0)[1] == 0
        output.seek(0)
        return succeeded, output.read(1 << 16)


paths = glob.glob(os.path.join(sys.argv[1], '*.py'))
runs = []
for path in paths:
    try:
        code = compile(open(path).read(), path, 'exec', 0, True)
    except SyntaxError as error:
        print >>sys.stderr, error
    else:
        runs.append(run(code))
# A program that is cut short may have printed without end, which would flatter the last rate.
lines = [line for succeeded, output in runs if succeeded for line in output.splitlines()]
print json.dumps({
    'programs': len(paths),
    'compile': 100.0 * len(runs) / len(paths),
    'exit_0': 100.0 * sum(succeeded for succeeded, _ in runs) / len(paths),
    'distinct': 100.0 * len({output for _, output in runs}) / len(paths),
    'exception_lines': 100.0 * len(filter(EXCEPTION.search, lines)) / len(lines),
}, sort_keys=True)
