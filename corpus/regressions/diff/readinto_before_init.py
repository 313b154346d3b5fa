# Only BufferedRandom has its own readinto(), which checks the stream before its argument.
import _io

for kind in _io.BufferedReader, _io.BufferedWriter, _io.BufferedRandom:
    for method in kind.readinto, _io._BufferedIOBase.readinto:
        try:
            method(kind.__new__(kind), 1)
        except (TypeError, ValueError) as error:
            print kind.__name__, repr(error)
