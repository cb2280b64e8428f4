import sys
from pathlib import Path

from fuzzing import attempt

Path(sys.argv[3]).mkdir()
print(attempt(*sys.argv[1:]) or "It gives a result.")
