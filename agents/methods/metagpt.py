"""MetaGPT (Hong et al., 2024): a document is checked by running its rules, and goes back with what failed.

Roles, typed documents and subscriptions are in `agents/affairs/organisation.py`.
"""

from agents.institutions.procedure import DocumentCheck, Entries, Procedure, ProcedureStep


class MetaGpt:
    def vet(self, procedure: Procedure, step: ProcedureStep, entries: Entries) -> list[DocumentCheck]:
        return [check for check in step.checks if not procedure.worth(check.rule, entries)]
