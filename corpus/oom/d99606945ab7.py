class Mortal1:
    def __del__(self):
        print
import sys
class Temp12:
    def write(self, text):
        Mortal1(7)
sys.stderr = Temp12()
sys.excepthook(0, 0, None)
# py27: each perturb=7 variant=1
