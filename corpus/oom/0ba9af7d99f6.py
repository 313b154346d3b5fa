# Known difference: the sign of a computed NaN depends on the C compiler, and math.copysign() shows it.
import math
nan = float('nan')
print [math.copysign(1, result) for result in nan, nan + -nan, -nan + nan, nan * -nan, -nan * nan]
# py27: perturb=7 variant=4
