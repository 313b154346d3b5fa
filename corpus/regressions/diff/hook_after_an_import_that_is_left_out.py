import sys
reduce(max, [1])
sys.meta_path.append(0)
import _functools
