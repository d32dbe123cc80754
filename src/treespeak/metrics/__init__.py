"""The mathematics of BLEU, NIST, DIST, TER and METEOR."""
