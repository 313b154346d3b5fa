class Class1:
    def __len__(self):
        return 3
    def __getitem__(self, key):
        print
import imp
imp.load_module('', 0, '', Class1())
# py27: perturb=7 variant=4
