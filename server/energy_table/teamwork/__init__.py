"""A team's drafts: what each would cost, who sees it, and what they would do together.

Drafts are not part of the state, so no rule, no undo and no computer can read them.
"""
