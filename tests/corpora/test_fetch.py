"""WordNet's download, and `ndts fetch`, against a server on the loopback interface."""

import hashlib
import json
import zipfile
from functools import partial

import nltk
import pytest

from ndts.cli import fetch
from ndts.cli.main import main
from ndts.corpora import wordnet_files
from ndts.corpora.wordnet import WordNet
from ndts.errors import InputError

PUBLISHED = wordnet_files.SHA256
NOUNS = "  1 WordNet 3.0 in small\n"
MEMBERS = {
    f"{kind}.{name}": "" for kind in ("data", "index") for name in ("noun", "verb", "adj", "adv")
} | {
    "data.noun": f"{NOUNS}{len(NOUNS):08} 05 n 01 yak 0 000 | an ox\n",
    "index.noun": f"\nyak n 1 0 1 0 {len(NOUNS):08}\n",
    "index.sense": "",
}


@pytest.fixture
def archive(served, monkeypatch):
    """A small WordNet on the server, and none on this machine."""
    folder, address = served
    monkeypatch.delenv("NLTK_DATA", raising=False)
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setattr(wordnet_files, "URL", f"{address}/wordnet.zip")
    digest = hashlib.sha256("".join(MEMBERS.values()).encode()).hexdigest()
    monkeypatch.setattr(wordnet_files, "SHA256", digest)
    with zipfile.ZipFile(folder / "wordnet.zip", "w") as packed:
        for name, text in MEMBERS.items():
            packed.writestr(f"wordnet/{name}", text)
    return folder / "wordnet.zip"


def test_wordnet_is_downloaded_once_at_its_first_use(archive, capsys):
    for _ in range(2):
        wordnet = WordNet("en")
        assert wordnet.definition(wordnet.senses("yak")[0]) == "an ox"
    assert capsys.readouterr().err.count("GET /wordnet.zip") == 1


def test_a_damaged_wordnet_in_the_cache_is_replaced(archive, tmp_path, capsys):
    (kept := tmp_path / "cache/corpora/wordnet.zip").parent.mkdir(parents=True)
    kept.write_bytes(archive.read_bytes().replace(b"an ox", b"an ax"))
    assert WordNet("en").senses("yak")
    assert "is damaged" in capsys.readouterr().err and kept.read_bytes() == archive.read_bytes()


def test_another_download_than_the_published_one_is_not_kept(archive, tmp_path, monkeypatch):
    monkeypatch.setattr(wordnet_files, "SHA256", PUBLISHED)
    with pytest.raises(InputError, match=r"checksum.*save .*wordnet\.zip as .*NLTK_DATA"):
        WordNet("en")
    assert not list((tmp_path / "cache").rglob("*.zip"))


def test_the_checksum_is_that_of_nltks_package(public_data, monkeypatch):
    monkeypatch.delenv("NLTK_DATA", raising=False)
    assert wordnet_files.checked_path(False).is_relative_to(public_data)


def test_nltks_own_copy_is_used_and_never_replaced(archive, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path / "nltk")])
    with zipfile.ZipFile(archive) as packed:
        packed.extractall(tmp_path / "nltk/corpora")
    assert main(["fetch", "wordnet"]) == 0 and WordNet("en").senses("yak")
    (tmp_path / "nltk/corpora/wordnet/data.noun").write_text("cut")
    assert main(["fetch", "wordnet"]) == 2
    printed = capsys.readouterr()
    assert "delete it" in printed.out and "GET" not in printed.err


def test_checking_downloads_nothing_and_fetching_mends_it(archive, capsys):
    assert main(["fetch", "wordnet", "fracas", "japanese", "--check", "--json"]) == 2
    printed = capsys.readouterr()
    assert ["error" in item for item in json.loads(printed.out)["items"]] == [True, True, False]
    assert printed.err == "ndts fetch: missing: wordnet, fracas; run: ndts fetch wordnet fracas\n"
    assert main(["fetch", "WordNet"]) == main(["fetch", "wordnet", "--check"]) == 0
    assert main(["fetch", "wordnot"]) == 2


def test_a_missing_pipeline_is_installed(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    installation = partial(fetch._packages, ["xx_yak"], "python install.py")
    monkeypatch.setitem(fetch._RESOURCES, "english", installation)
    (tmp_path / "install.py").write_text("raise SystemExit('no network')")
    assert main(["fetch", "english"]) == 2 and "failed: no network" in capsys.readouterr().out
    (tmp_path / "made/xx_yak-1.dist-info").mkdir(parents=True)
    (tmp_path / "made/xx_yak-1.dist-info/METADATA").write_text("Name: xx_yak\nVersion: 1\n")
    (tmp_path / "install.py").write_text("import os; os.rename('made', 'site')")
    assert main(["fetch", "english"]) == 0 and "xx_yak 1" in capsys.readouterr().out
