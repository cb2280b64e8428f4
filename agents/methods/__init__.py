"""The bundled methods, by the names that `mind:` takes. docs/methods.md describes each."""

from agents.methods.adaplanner import AdaPlanner
from agents.methods.arklex import Arklex
from agents.methods.autogen import AutoGen
from agents.methods.deps import Deps
from agents.methods.exploratory_learning import ExploratoryLearning
from agents.methods.gdp_zero import GdpZero
from agents.methods.intercode import InterCode
from agents.methods.metagpt import MetaGpt
from agents.methods.mindact import MindAct
from agents.methods.mlagentbench import MlAgentBench
from agents.methods.mrkl import Mrkl
from agents.methods.process_supervision import ProcessSupervision
from agents.methods.prospector import Prospector
from agents.methods.r_mcts import ReflectiveMcts
from agents.methods.react import ReAct
from agents.methods.reflexion import Reflexion
from agents.methods.self_refine import SelfRefine
from agents.methods.swe_bench import SweBench
from agents.methods.toolformer import Toolformer
from agents.methods.tree_of_thoughts import TreeOfThoughts

BUNDLED: dict[str, type] = {
    **{"react": ReAct, "mrkl": Mrkl, "mindact": MindAct},
    **{"adaplanner": AdaPlanner, "deps": Deps, "reflexion": Reflexion},
    **{"self-refine": SelfRefine, "tree-of-thoughts": TreeOfThoughts, "prospector": Prospector},
    **{"process-supervision": ProcessSupervision, "r-mcts": ReflectiveMcts},
    **{"toolformer": Toolformer, "exploratory-learning": ExploratoryLearning},
    **{"autogen": AutoGen, "gdp-zero": GdpZero, "metagpt": MetaGpt, "arklex": Arklex},
    **{"intercode": InterCode, "mlagentbench": MlAgentBench, "swe-bench": SweBench},
}
