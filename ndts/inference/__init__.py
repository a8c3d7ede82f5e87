"""Proof search in DTS, with anaphora, and with knowledge that proofs name as assumptions."""

from ndts.inference.reasoner import Reasoner, infer
from ndts.inference.result import Inference, coq_source
from ndts.inference.scores import summarise

__all__ = ["Inference", "Reasoner", "coq_source", "infer", "summarise"]
