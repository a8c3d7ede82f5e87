import gzip
import hashlib
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from ndts.corpora.files import CorpusFile
from ndts.errors import InputError

TEXT = "猫が鳴く\n"
SHA256 = hashlib.sha256(TEXT.encode()).hexdigest()


def test_a_download_is_cached(served):
    folder, address = served
    (folder / "a.txt").write_bytes(TEXT.encode())
    file = CorpusFile("pets/a.txt", SHA256, f"{address}/a.txt")
    assert file.text() == TEXT
    (folder / "a.txt").unlink()
    assert file.text() == TEXT


def test_a_member_of_an_archive(served):
    folder, address = served
    with zipfile.ZipFile(folder / "all.zip", "w") as archive:
        archive.writestr("all/a.txt", TEXT)
    assert CorpusFile("pets/a.txt", SHA256, f"{address}/all.zip", "all/a.txt").text() == TEXT


@pytest.mark.parametrize(("name", "member"), [("page", None), ("page", "a.txt"), ("gone", None)])
def test_a_failed_download_says_what_to_put_where_and_keeps_nothing(served, tmp_path, name, member):
    folder, address = served
    (folder / "page").write_text("<html>Too many requests</html>")
    with pytest.raises(InputError, match=rf"Save .*/{name} as .*pets.a\.txt.*NDTS_DATA"):
        CorpusFile("pets/a.txt", SHA256, f"{address}/{name}", member).text()
    assert {path.suffix for path in (tmp_path / "cache").rglob("*.*")} <= {".lock"}


def test_a_failed_connection_gives_only_its_cause(served):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        file = CorpusFile("a.txt", SHA256, f"http://127.0.0.1:{closed.getsockname()[1]}/a.txt")
        with pytest.raises(InputError, match=r"failed \(\[Errno \d+\] Connection refused\)\. Save"):
            file.text()


def test_a_damaged_download_is_replaced_only_by_a_good_one(served, tmp_path, capsys):
    folder, address = served
    file = CorpusFile("a.txt", SHA256, f"{address}/a.txt")
    (kept := tmp_path / "cache/corpora/a.txt").parent.mkdir(parents=True)
    kept.write_text(TEXT[:2], encoding="utf-8")
    (folder / "a.txt").write_text("<!DOCTYPE html><title>Sign in</title>")
    with pytest.raises(InputError, match="the server sent a web page"):
        file.text()
    assert f"{kept} is damaged" in capsys.readouterr().err
    assert kept.read_text(encoding="utf-8") == TEXT[:2]
    (folder / "a.txt").write_bytes(TEXT.encode())
    assert file.text() == kept.read_text(encoding="utf-8") == TEXT


def test_many_readers_download_once(served, capsys):
    folder, address = served
    (folder / "a.txt").write_bytes(TEXT.encode())
    with ThreadPoolExecutor(6) as pool:
        texts = pool.map(CorpusFile.text, [CorpusFile("a.txt", SHA256, f"{address}/a.txt")] * 6)
    assert set(texts) == {TEXT} and capsys.readouterr().err.count("GET /a.txt") == 1


def test_the_data_folder_comes_first_and_is_checked(served, tmp_path, monkeypatch):
    file = CorpusFile("a.txt", SHA256, f"{served[1]}/gone")
    monkeypatch.setenv("NDTS_DATA", str(tmp_path))
    packed = gzip.compress(TEXT.encode())
    (tmp_path / "a.txt.gz").write_bytes(packed)
    assert file.text() == TEXT
    for damaged in (packed[:-9], gzip.compress(b"other")):
        (tmp_path / "a.txt.gz").write_bytes(damaged)
        with pytest.raises(InputError, match=r"a\.txt\.gz: .*delete it or replace it"):
            file.text()
    monkeypatch.setenv("NDTS_DATA", str(tmp_path / "typo"))
    with pytest.raises(InputError, match="not a folder"):
        file.text()
