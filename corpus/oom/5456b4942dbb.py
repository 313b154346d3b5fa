# Known difference: the common codecs are native, so a trace function sees no call in the package encodings.
import sys


def show(frame, event, argument):
    print event, frame.f_code.co_name


sys.settrace(show)
print repr('a'.decode('utf-7'))
sys.settrace(None)
# py27: perturb=5 variant=3
