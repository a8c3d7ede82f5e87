"""The dictionary knows names, and a name for a taxon stands for its members."""

from ndts.corpora.wordnet import WordNet
from ndts.models.classification.class_evidence import ClassEvidence
from ndts.models.classification.definitions import Dictionary


def test_a_name_is_translated(public_data):
    [jung] = WordNet("en").senses("jung", "n")
    assert Dictionary("ja").define("ユング").translations == {jung: 1}


def test_a_taxon_is_a_class_of_its_members(public_data):
    evidence = ClassEvidence({"lang": "ja", "entities": []}, True)
    [mammal] = WordNet("en").senses("mammal", "n")
    assert int(mammal[:8]) in evidence._class("哺乳類").senses[0]
