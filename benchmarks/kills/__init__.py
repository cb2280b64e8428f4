"""Kills runs, checkpoints, migrations, studies and training at random, and checks that nothing is lost.

python -m benchmarks.kills COUNT [KIND...]

The kills are shared among the kinds. It needs `fork`, and exits with status 1 if anything was lost.
"""

import benchmarks.performance  # noqa: F401  (puts the tests' stand-ins on the path)
