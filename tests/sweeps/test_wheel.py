"""The wheel, in an environment of its own that borrows the dependencies of this one."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ndts.cli.main import COMMANDS

ROOT = Path(__file__).parents[2]
FOLDERS = ("ndts", "conf", "datamodules", "models")
PIP = [sys.executable, "-m", "pip", "--quiet"]
# Each comes with a dependency of which it is a part, or with the extra that names its launcher.
IMPLIED = {"optuna", "huggingface_hub", "tokenizers", "safetensors", "sudachipy", "thinc"}


def source_files():
    """By their names in the wheel."""
    return {
        str(Path("ndts", path.relative_to(ROOT / "ndts" if folder == "ndts" else ROOT))): path
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    files = [ROOT / name for name in ("pyproject.toml", "README.md", "LICENSE")]
    for path in (*files, *source_files().values()):
        (target := copy / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=copy, check=True, capture_output=True)
    return next(copy.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_and_only_under_ndts(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names == set(source_files())


def test_every_import_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
    lines = [line for each in (project["dependencies"], *extras) for line in each]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    imported = set()
    for path in (path for path in source_files().values() if path.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    assert not [
        name
        for name in imported - {"ndts", *sys.stdlib_module_names, *IMPLIED}
        if not declared & {canonicalize_name(each) for each in providers.get(name, [])}
    ]


def test_no_module_patches_a_library():
    sources = [path for path in source_files().values() if path.suffix == ".py"]
    assert not [
        path for path in sources if re.search(rb"(from|import) unittest", path.read_bytes())
    ]


def test_every_command_works_beside_the_users_own_folders(wheel, tmp_path):
    venv.create(environment := tmp_path / "environment")
    python = environment / "bin/python"
    packages = Path(sysconfig.get_path("purelib", vars={"base": environment}))
    variables = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    install = [*PIP, "--python", python, "install", "--no-deps", "--no-compile", wheel]
    subprocess.run(install, cwd=tmp_path, env=variables, check=True)
    (packages / "dependencies.pth").write_text(str(Path(pytest.__file__).parents[1]))

    work = tmp_path / "work"
    for folder in FOLDERS[1:]:
        (work / folder).mkdir(parents=True)
        (work / folder / "__init__.py").write_text("raise SystemExit('the user code was run')")
    (work / "conf/config.yaml").write_text("seed: not ours")
    (work / "formulas.txt").write_text("exists x.(_dog(x) & _bark(x))\n")
    (work / "clauses.clf").write_text('b1 REF x1\nb1 dog "n.01" x1\n')
    used = set()

    def ndts(command, given="", **more):
        words = command.split()
        used.add(words[0])
        done = subprocess.run(
            [environment / "bin/ndts", *words],
            input=given,
            cwd=work,
            env=variables | {"PYTHONPATH": str(work), **more},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stderr if more else done.stdout

    imported = set(re.findall(r"\| +(\w+)", ndts("--help", PYTHONPROFILEIMPORTTIME="1")))
    assert "argparse" in imported and not imported & {"hydra", "numpy", "rich", "torch", "yaml"}
    assert "test/accuracy" in ndts("train model=ntn_socher draws=1 trainer.max_epochs=1")
    (run,) = work.glob("outputs/*/*")
    assert re.search(r"を\(飲む,水\) 0\.\d+", ndts(f"predict {run} -", "を(飲む,水)"))
    assert "ntn_socher" in ndts("report outputs --html report.html")
    assert "<script" in (work / "report.html").read_text(encoding="utf-8")
    assert "が(e0,太郎)" in ndts("parse - --lang ja", "太郎が歌う")
    assert "bark" in ndts("convert formulas.txt --from nltk --to tptp")
    assert '"verdict": "equivalent"' in ndts("score formulas.txt formulas.txt --json")
    assert '"f1": 1.0' in ndts("match clauses.clf clauses.clf --json")
    assert "entailment" in ndts("infer --knowledge none -p 太郎が歌を歌う -H 太郎が歌う")
    assert "ok" in ndts("fetch --check japanese")
    serve = [
        environment / "bin/ndts",
        "serve",
        "--port",
        "0",
        "--lang",
        "ja",
        "--knowledge",
        "none",
    ]
    with subprocess.Popen(
        serve, cwd=work, env=variables, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url, direct = server.stdout.readline().strip(), build_opener(ProxyHandler({}))
            for name in "", "workbench.css", "workbench.js":
                assert direct.open(url + name, timeout=30).read()
        finally:
            server.terminate()
    assert used | {"serve"} >= set(COMMANDS)
