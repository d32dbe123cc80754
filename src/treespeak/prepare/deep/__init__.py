"""UD sentences to deep-track trees: steps 5 to 11 of Mille et al. (2019), section 2.2."""

from treespeak.prepare.deep.convert import deep_alignment

__all__ = ["deep_alignment"]
