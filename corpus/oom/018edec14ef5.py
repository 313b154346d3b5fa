from __future__ import division
import imp
import sys

sources = {'pack': '__path__ = []\n__all__ = ["a", "b"]', 'pack.a': 'from . import b\nfrom .b import *',
           'pack.b': 'import sys\npublic = _private = 1', 'pack.bad': 'from ... import x'}

class Hook:
    def find_module(self, name, path):
        print 'find', name, path
        if name in sources:
            return self
        if name.startswith('pack'):
            raise ImportError
    def load_module(self, name):
        module = sys.modules.setdefault(name, imp.new_module(name))
        exec sources[name] in module.__dict__
        return module

sys.meta_path.append(Hook())
from pack import *
print a.public, hasattr(a, '_private'), a.__package__, sys.modules['pack.sys'], reload(b) is b
for statement in ('import pack.bad', 'import pack.none.deeper', 'from pack import none', 'import pack.a.x',
                  'from . import x', '__import__("")', '__import__("pack..a")', '__import__("a/b")',
                  '__import__("pack", fromlist=[1])', 'reload(imp.new_module("m"))', 'reload(1)'):
    try:
        exec statement
    except (ImportError, ValueError, TypeError) as error:
        print type(error).__name__, error
print division, division.getMandatoryRelease(), imp.lock_held()
# py27: each perturb=16 variant=8
