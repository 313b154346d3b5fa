import sys
class Temp27:
    def write(self, text):
        print
sys.stderr = Temp27()
sys.meta_path.append(0)
exec 'import p' in {'__name__': 'e.'}
# py27: perturb=14 variant=3
