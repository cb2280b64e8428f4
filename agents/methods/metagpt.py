"""MetaGPT (Hong et al., 2024): a document is checked by running its rules, and goes back with what failed.

Roles, typed documents and subscriptions are in `agents/affairs/organisation.py`.
"""

from agents.affairs.procedure import Check, Entries, Procedure, Step


class MetaGpt:
    def vet(self, procedure: Procedure, step: Step, entries: Entries) -> list[Check]:
        return [check for check in step.checks if not procedure.worth(check.rule, entries)]
