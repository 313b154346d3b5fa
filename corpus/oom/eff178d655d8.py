# Unwinding links one traceback object for each frame, and raising again adds to the chain.
import sys


def chain():
    traceback, links = sys.exc_info()[2], []
    while traceback:
        links.append((traceback.tb_frame.f_code.co_name, traceback.tb_lineno, traceback.tb_lasti))
        traceback = traceback.tb_next
    return links


def descend(depth):
    try:
        return descend(depth - 1) if depth else {}[depth]
    finally:
        print depth,


def again():
    try:
        descend(1)
    except KeyError:
        print chain()
        raise


for function in lambda: descend(3), again, lambda: list(again() for _ in 'a'):
    try:
        function()
    except KeyError:
        print chain()
# py27: perturb=8 variant=3
