"""Trains the step verifier of `process-supervision`, and compares it with an outcome scorer.

python -m benchmarks.verifier
"""

import json
import random
from dataclasses import asdict
from statistics import fmean

from sklearn.metrics import roc_auc_score

from agents.methods.verifier import WEIGHTS
from town.trials.verifying import LABELLED, OutcomeSupervision, StepSupervision, labelled

PLANS, HELD_OUT, DRAWS = 6000, 1000, 20


def main() -> None:
    plans = [labelled(random.Random(seed)) for seed in range(PLANS)]
    test, train = plans[:HELD_OUT], plans[HELD_OUT:]
    WEIGHTS.write_text(json.dumps(asdict(StepSupervision(train).verifier)) + "\n", encoding="utf-8")
    worked = [all(labels) for _, labels in test]
    print(f"The AUC in telling apart {len(test)} other plans, of which {sum(worked)} work")
    for count in (LABELLED, 100, len(train)):
        draws = [train[first : first + count] for first in range(0, len(train), count)][:DRAWS]
        for kind in (StepSupervision, OutcomeSupervision):
            judges = [kind(each) for each in draws if len({all(labels) for _, labels in each}) > 1]
            area = fmean(roc_auc_score(worked, [each.chance(steps) for steps, _ in test]) for each in judges)
            print(f"  {kind.__name__}, from {count} plans: {area:.3f}")


if __name__ == "__main__":
    main()
