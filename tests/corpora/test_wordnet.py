from random import Random

import nltk
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from ndts.corpora.wordnet import WordNet
from ndts.errors import InputError

NLTK_RELATIONS = {
    "hypernym": lambda s: s.hypernyms() + s.instance_hypernyms(),
    "similar": lambda s: s.similar_tos(),
    "entailment": lambda s: s.entailments(),
    "antonym": lambda s: [a.synset() for word in s.lemmas() for a in word.antonyms()],
    "derivation": lambda s: [
        d.synset() for word in s.lemmas() for d in word.derivationally_related_forms()
    ],
}


def name(synset):
    return f"{synset.offset():08}-{synset.pos().replace('s', 'a')}"


@pytest.mark.filterwarnings("ignore:The multilingual")
def test_english_agrees_with_nltk(public_data, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(public_data / "nltk_data")])
    monkeypatch.setattr(WordNetCorpusReader, "map_wn", lambda *_: None)
    theirs = WordNetCorpusReader(nltk.data.find("corpora/wordnet.zip/wordnet/"), None)
    ours = WordNet("en")
    assert set(ours.vocabulary()) == set(theirs.all_lemma_names())
    for word in ["cut", "galore", *Random(0).sample(ours.vocabulary(), 300)]:
        for pos in "nvar":
            lemmas = theirs.lemmas(word, pos)
            synsets = list(dict.fromkeys(lemma.synset() for lemma in lemmas))
            assert ours.senses(word, pos) == list(map(name, synsets))
            for synset in synsets:
                sense = name(synset)
                assert set(ours.words(sense)) == {w.lower() for w in synset.lemma_names()}
                for relation, follow in NLTK_RELATIONS.items():
                    assert set(ours.related(sense, relation)) == set(map(name, follow(synset)))
                above = synset.closure(NLTK_RELATIONS["hypernym"])
                assert set(ours.ancestors(sense)) == set(map(name, above))


def test_the_most_frequent_sense_is_first_whatever_its_part_of_speech(public_data):
    wordnet = WordNet("en")
    assert [wordnet.senses(word)[0][-1] for word in ("run", "dog", "Ice Cream")] == list("vnn")
    assert wordnet.senses("qqq") == wordnet.senses("") == []


def test_japanese_words_stand_on_english_senses(public_data):
    english, japanese = WordNet("en"), WordNet("ja")
    dog = english.senses("dog")[0]
    assert japanese.senses("犬")[0] == dog
    assert "動物" in {word for sense in japanese.ancestors(dog) for word in japanese.words(sense)}
    assert english.senses("breathe")[0] in japanese.senses("呼吸する", "v")
    assert japanese.senses("きれいな", "a") and not japanese.senses("犬な")


def test_damaged_data_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.delenv("NDTS_DATA", raising=False)
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    (tmp_path / "corpora").mkdir()
    (tmp_path / "corpora/wordnet.zip").write_text("<html>")
    with pytest.raises(InputError, match=r"wordnet\.zip.*ndts fetch"):
        WordNet("en")
