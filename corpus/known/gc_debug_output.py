# Known difference: the collector prints nothing, whatever gc.set_debug() asks for.
import gc
cycle = []
cycle.append(cycle)
del cycle
gc.set_debug(gc.DEBUG_COLLECTABLE | gc.DEBUG_OBJECTS)
gc.collect()
gc.set_debug(0)
