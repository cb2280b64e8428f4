"""The limits and names that `town --help` shows. They are kept here so that help loads nothing slow."""

MOST_RULE_LIMIT = 100
USUAL_CONCURRENCY = 8  # calls in flight to a server
LARGEST_NEW_CAST = 10_000  # residents that `town new` makes
MOST_SEEDS = 10_000  # of a study
EXPORT_FORMATS = ("csv", "jsonl", "parquet", "graphml")
TRIAL_NAMES = (
    *("self-rag", "reversal", "swiftsage", "mrkl", "autogen", "gdp-zero", "metagpt", "arklex"),
    *("process-supervision", "intercode", "mlagentbench", "swe-bench"),
    *("react", "mindact", "adaplanner", "deps", "reflexion", "self-refine", "tree-of-thoughts"),
    *("prospector", "r-mcts"),
    *("tripost", "toolformer", "exploratory-learning", "multiprompter"),
)
TRAINING_METHODS = ("tripost", "multiprompter")  # that learn from a user's runs
MOST_STEPS = 1_000_000  # of a training
CASE_KINDS = (
    *("persona", "relationship", "grudge", "secret", "intention", "plan", "talk", "yesterday", "insight"),
    *("need", "mood", "goal"),
)
CASE_HALVES = ("tuning", "held-aside")
ABLATIONS = ("memory", "reflection", "planning")  # that an evaluation can turn off
