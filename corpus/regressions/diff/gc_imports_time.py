import sys
class Temp19:
    def find_module(self, name, path):
        print
sys.meta_path.append(Temp19())
import _weakref
import gc
