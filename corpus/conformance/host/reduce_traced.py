# A trace function sees reduce() import functools.
import sys


def show(frame, event, argument):
    print event, frame.f_code.co_name


sys.settrace(show)
print reduce(max, [1, 2])
sys.settrace(None)
