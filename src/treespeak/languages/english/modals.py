"""English modals."""

# The mood that each modal expresses. "Will" expresses a tense instead.
MODAL_MOODS = {"can": "Pot", "could": "Pot", "may": "Pot", "might": "Pot", "would": "Cnd"}
MODAL_MOODS |= {"must": "Nec", "shall": "Nec", "should": "Nec", "ought": "Nec"}
MODALS = (*MODAL_MOODS, "will")
