"""For a phrase that was not understood, the nearest wordings that are."""

from manaquest.studio.wordings.advice import Advice, Wording, advice_for, stumble

__all__ = ["Advice", "Wording", "advice_for", "stumble"]
