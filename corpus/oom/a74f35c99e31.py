# Known difference: _json words its errors itself, where CPython calls json.decoder.errmsg(), which a trace function or a subclass of str sees.
import _json


class Text(str):
    def count(self, *arguments):
        print 'count() was called'
        return 0


try:
    _json.scanstring(Text('"open'), 1)
except ValueError as error:
    print error
# py27: perturb=4 variant=2
