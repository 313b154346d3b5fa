class Class7:
    def __getitem__():
        0
import imp
imp.load_module('', 0, '', Class7())
