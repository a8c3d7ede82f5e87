import zipfile
from collections import Counter

import pytest

from ndts.corpora import snli
from ndts.errors import InputError

HEADER = "gold_label\tsentence1_binary_parse\tsentence1\tsentence2\n"


def test_the_public_splits(public_data):
    dev, test = snli.pairs("dev"), snli.pairs("test")
    assert (len(dev), len(test)) == (9842, 9824)
    assert set(Counter(pair.label for pair in dev)) == {"entailment", "neutral", "contradiction"}
    assert len(snli.distinct_sentences(dev + test)) == 25_742


def official_pairs(path):
    texts = snli.official_texts(path)
    return [pair for name in texts for pair in snli.parse_pairs(texts[name], name)]


def test_every_form_of_the_official_release_gives_the_same_pairs(public_data, tmp_path):
    folder = public_data / "snli" / "official_sample"
    with zipfile.ZipFile(tmp_path / "snli_1.0.zip", "w") as archive:
        archive.writestr("__MACOSX/snli_1.0/._snli_1.0_dev.txt", b"\xff")
        for file in folder.iterdir():
            archive.write(file, f"snli_1.0/{file.name}")
    first, *others = map(official_pairs, [folder, tmp_path / "snli_1.0.zip", *folder.iterdir()])
    assert others == [first] * 3
    labelled = [pair for pair in first if pair.label]
    assert labelled[:3] == snli.pairs("dev")[:3]


def test_official_tables_quote_nothing():
    text = HEADER + '-\t( x )\t"Stop, says a sign.\tA sign.\n'
    assert snli.parse_pairs(text, "f") == [('"Stop, says a sign.', "A sign.", None)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"sentence1": "A dog."}\n', "hypothesis are needed, and it has sentence1"),
        ("a.txt", HEADER + "maybe\t( x )\tA dog.\tA cat.\n", "line 2: the label is 'maybe'"),
        ("a.zip", "<html>", "cannot be read as SNLI's zip archive"),
    ],
)
def test_bad_files_are_named(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        official_pairs(tmp_path / name)
    with pytest.raises(InputError, match="holds no snli"):
        official_pairs(tmp_path)
