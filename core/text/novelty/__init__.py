"""Known or new: whether set A already says what a sentence says. When in doubt, it is new.

`claims` reads a sentence, `entailment` compares claims, `revisions` spots a fact that has changed, and
`knowledge` finds the sentences of A that are worth comparing.
"""
