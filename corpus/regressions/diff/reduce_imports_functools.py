import sys
sys.meta_path.append(0)
reduce()
