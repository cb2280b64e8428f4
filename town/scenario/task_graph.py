"""A counter's task graph: its own, laid over the usual one."""

from functools import cache

from town.scenario.affairs import Graph
from town.scenario.document import read_stock


@cache
def _usual() -> Graph:
    return read_stock("counter.yaml", Graph)


def whole_graph(own: Graph) -> Graph:
    return Graph.model_construct(intents=_usual().intents | own.intents, nodes=_usual().nodes | own.nodes)
