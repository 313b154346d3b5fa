import sys
sys.excepthook(0, 0, 0)
# py27: perturb=15 variant=1
