"""A counter's task graph: its own, laid over the usual one."""

from functools import cache

from town.bundled import SCENARIOS
from town.scenario.affairs import Graph
from town.scenario.document import Document


@cache
def _usual() -> Graph:
    return Document(SCENARIOS / "stock" / "counter.yaml", "task graph", "intents and nodes").checked(Graph)


def whole_graph(own: Graph) -> Graph:
    return Graph.model_construct(intents=_usual().intents | own.intents, nodes=_usual().nodes | own.nodes)
