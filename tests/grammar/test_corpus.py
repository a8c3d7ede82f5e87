import json
import random
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from ndts.cli.main import main
from ndts.corpora import jsick, wnja
from ndts.dts import check, extract_facts, read
from ndts.errors import InputError
from ndts.grammar import corpus, parse_corpus
from ndts.grammar.parser import LANGUAGES

SENTENCES = ["太郎が歌う", "", "水をを飲む", "太郎が歌う", "蕎麦は安い"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NDTS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def analysed(monkeypatch):
    """The sentences that reach GiNZA."""
    seen, japanese = [], LANGUAGES["ja"]
    spy = japanese._replace(analyse=lambda texts: seen.extend(texts) or japanese.analyse(texts))
    monkeypatch.setitem(LANGUAGES, "ja", spy)
    return seen


def test_each_sentence_is_analysed_once_and_keeps_its_place(analysed):
    first = parse_corpus(SENTENCES)
    assert [meaning.text for meaning in first] == SENTENCES
    assert [meaning.error is None for meaning in first] == [True, False, False, True, True]
    assert parse_corpus(SENTENCES) == first
    assert analysed == ["太郎が歌う", "水をを飲む", "蕎麦は安い"]


def test_an_edited_lexicon_takes_effect_without_a_new_analysis(analysed, tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("format: 2", encoding="utf-8")
    assert "が(e0,太郎)" in parse_corpus(["太郎が歌う"], lexicon=own)[0].type
    own.write_text("templates: {name: {meaning: 'λP.(x:entity) × WORD(x) × P(x)'}}", "utf-8")
    assert "太郎(x0)" in parse_corpus(["太郎が歌う"], lexicon=own)[0].type
    assert analysed == ["太郎が歌う"]


def test_decomposed_and_wide_characters_mean_the_same():
    text = "ゴリラが3枚のCD(パン)を買う"
    for other in unicodedata.normalize("NFD", text), "ｺﾞﾘﾗが３枚のＣＤ（ﾊﾟﾝ）を買う":
        plain, saved = parse_corpus([text, other])
        assert plain.type and saved == plain._replace(text=other)


def test_an_interrupted_run_resumes(analysed, monkeypatch):
    sentences = [f"{number}匹の犬が走る" for number in range(2, 602)]
    parse_batch = corpus._parse_batch

    def interrupted(*arguments):
        if analysed:
            raise KeyboardInterrupt
        return parse_batch(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(corpus, "_parse_batch", interrupted)
        parse_corpus(sentences)
    assert 0 < len(analysed) < len(sentences)
    assert all(meaning.type for meaning in parse_corpus(sentences))
    assert analysed == sentences


def test_a_cut_or_spoilt_cache_is_named_and_replaced(cache, capsys):
    sentences = [f"{number}匹の犬が走る" for number in range(2, 12)]
    expected = parse_corpus(sentences)
    (path,) = cache.glob("*.sqlite")
    whole = path.read_bytes()
    cuts = (50, 4096, len(whole) // 2, len(whole) - 4096, len(whole) - 1000, len(whole) - 1)
    for spoilt in (b"<html>" * 1000, *(whole[:cut] for cut in cuts)):
        path.write_bytes(spoilt)
        assert parse_corpus(sentences) == expected
        assert f"{path} is damaged" in capsys.readouterr().err


def test_overwritten_bytes_never_change_a_meaning(cache):
    sentences = [f"{number}匹の犬が走る" for number in range(2, 12)]
    expected = parse_corpus(sentences)
    (path,) = cache.glob("*.sqlite")
    whole, rng = path.read_bytes(), random.Random(0)
    used = [at for at in range(len(whole) - 1) if whole[at]]
    for at in [*rng.sample(used, 30), *rng.sample(used[:300], 30), whole.rindex("犬".encode())]:
        path.write_bytes(whole[:at] + rng.randbytes(2) + whole[at + 2 :])
        assert parse_corpus(sentences) == expected


def test_a_full_disk_is_named_and_keeps_what_was_parsed(analysed, cache, full_disk):
    expected = parse_corpus(SENTENCES)
    (path,) = cache.glob("*.sqlite")
    with full_disk(path.stat().st_size), pytest.raises(InputError, match=r"can't write .*sqlite"):
        parse_corpus([f"{number}匹の犬が走る" for number in range(2, 22)])
    analysed.clear()
    assert parse_corpus(SENTENCES) == expected and not analysed


@pytest.mark.parametrize("count", [5, 12])
def test_jobs_that_want_the_same_sentences_parse_them_once(analysed, monkeypatch, count):
    monkeypatch.setattr(corpus, "_BATCH", 8)
    sentences = [f"{number}匹の犬が走る" for number in range(2, 2 + count)]
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(parse_corpus, [sentences] * 3)
    assert others == [first] * 2 and analysed == sentences


@pytest.mark.parametrize("notation", ["dts", "fol", "tptp", "clf", "ccg", "facts"])
def test_the_command_gives_an_item_for_each_line(tmp_path, capsys, notation):
    path = tmp_path / "sentences.txt"
    path.write_text("\r\n".join(SENTENCES), encoding="utf-8-sig")
    assert main(["parse", str(path), "--lang", "ja", "--to", notation, "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["total"], result["failed"]) == (5, 2)
    assert [item["text"] for item in result["items"]] == SENTENCES
    assert result["items"][0]["result"] and result["items"][2]["error"]


@pytest.mark.parametrize("content", [None, b"\n\n", "太郎が歌う".encode("shift_jis")])
def test_an_unusable_file_exits_2(tmp_path, capsys, content):
    path = tmp_path / "sentences.txt"
    if content is not None:
        path.write_bytes(content)
    assert main(["parse", str(path)]) == 2
    assert str(path) in capsys.readouterr().err


def test_importing_the_symbolic_layers_loads_neither_torch_nor_spacy():
    script = (
        "import sys, ndts.dts, ndts.logic, ndts.corpora, ndts.grammar\n"
        "sys.exit(bool({'torch', 'spacy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_coverage_of_the_public_corpora_on_several_cores(public_data):
    rng = random.Random(0)
    for sentences in (rng.sample(wnja.examples(), 2000), rng.sample(jsick.sentences("train"), 300)):
        parsed = [meaning for meaning in parse_corpus(sentences) if meaning.type]
        assert len(parsed) >= 0.95 * len(sentences)
        for meaning in parsed:
            type_ = read(meaning.type)
            check(type_)
            assert tuple(extract_facts(type_)) == meaning.facts
