# Known difference: the sign of a computed NaN depends on the C compiler, and its packed bytes show it.
import _struct
nan = float('nan')
print repr(_struct.pack('>5f', nan, nan + -nan, -nan + nan, nan * -nan, -nan * nan))
# py27: perturb=3 variant=3
