"""Prints the seconds that Concordia's memory bank takes for one query. It has its own environment."""

import sys
import timeit
from statistics import median

import numpy as np
from concordia.associative_memory.basic_associative_memory import AssociativeMemoryBank

size, dimensions, top = map(int, sys.argv[1:])
vectors = np.random.default_rng(1).standard_normal((size + 1, dimensions), np.float32)
bank = AssociativeMemoryBank(lambda text: vectors[int(text)])
bank.extend(map(str, range(size)))
print(median(timeit.repeat(lambda: bank.retrieve_associative(str(size), top), number=1, repeat=11)))
