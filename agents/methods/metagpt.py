"""MetaGPT (Hong et al., 2024): a document is checked by running its rules, and goes back with what failed.

Roles, typed documents and subscriptions are in `agents/institutions/organisation.py`.
"""

from agents.institutions.procedure import DocumentCheck, Entries, Procedure, ProcedureStep


class MetaGpt:
    def vet(self, procedure: Procedure, step: ProcedureStep, entries: Entries) -> list[DocumentCheck]:
        return procedure.failed_checks(step, entries)
