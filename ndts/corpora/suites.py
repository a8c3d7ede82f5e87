"""The test suites FraCaS (Cooper et al. 1996, in MacCartney's XML) and JSeM (Kawazoe et al.)."""

from pathlib import PurePath
from xml.etree import ElementTree

from ndts.corpora.files import GITHUB, CorpusFile
from ndts.corpora.labels import read_label
from ndts.corpora.problem_table import Problem, single_spaced
from ndts.corpora.sick import LANGPRO
from ndts.errors import InputError

FRACAS = CorpusFile(
    "fracas/fracas.xml",
    "e6fd8e567520566398dc3a5700e093fd4a16de6d4ed06ef5a9284321741f5464",
    f"{LANGPRO}/FraCaS_dataset/fracas.xml",
)
_JSEM_SOURCE = f"{GITHUB}/DaisukeBekki/JSeM/c2cd39168e267007b4690dbf625329bac57a8185/data/v1.0"
JSEM = [
    CorpusFile(f"jsem/{name}.xml", sha256, f"{_JSEM_SOURCE}/{name}.xml")
    for name, sha256 in {
        "Adjectives": "15e4dd750516bc82cf16b567d34cb6606374ab70a6b32ba989eef9eeaffd42ba",
        "Attitudes": "9418489419be35acc75466ac65b498670558e12069e62ec0fda2e9525743bada",
        "Comparatives": "33b20f9b9a2a7285168da561befb75c86f934ed108f0082af82b133485b453bb",
        "Ellipsis": "ce5555092dc8ee831dab74727f87acbe004dc25a7e179c09325f698bf1b590f5",
        "GeneralizedQuantifier": "bd61dce7d537af3a214b50ff010f8f1daa39e3e6e62cf9245b70330446d988c2",
        "NominalAnaphora": "0ef4aa40b1e40e39683a7a4712e3d0a17d70a5e0a6c65bec230b4e880813f9bd",
        "Plurals": "f2a3b044493e0a481168ce748fb519a61dee59b386120d51ac7091417cb54000",
        "TemporalReference": "1e8799f1c371363d201ec0c1f23f8b150b1ad06e9f007d4ff96427432bcbccde",
        "Verbs": "66e2a4816a7b773db66e4af487e9db2f9d5e9963f1d4d2f958fb9326dd6eb0b1",
    }.items()
]
_CORPUS_OF = {"fracas-problems": "fracas", "jsem-dataset": "jsem"}


def parse_suite(text: str, source: str) -> list[Problem]:
    """The problems of an XML file of either suite.

    FraCaS names its sections in comments; a file of JSeM is one section.
    """
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InputError(f"{source}: not well-formed XML: {error}") from error
    if root.tag not in _CORPUS_OF:
        raise InputError(f"{source}: the root is <{root.tag}>, not <{'> or <'.join(_CORPUS_OF)}>")
    section = PurePath(source).stem if root.tag == "jsem-dataset" and source != "-" else None
    problems: list[Problem] = []
    for element in root.iter():
        if element.tag == "comment" and element.get("class") == "section":
            section = _sentence(element).lstrip("0123456789 ").lower()
        elif element.tag == "problem":
            name = element.get("id") or element.get("jsem_id") or str(len(problems) + 1)
            answer = element.get("fracas_answer") or element.get("answer") or ""
            label = read_label(answer, f"{source}, problem {name}")
            premises = tuple(filter(None, map(_sentence, element.findall("p"))))
            hypothesis, corpus = _sentence(element.find("h")), _CORPUS_OF[root.tag]
            problems.append(Problem(name, premises, hypothesis, label, section, corpus))
    return problems


def _sentence(element: ElementTree.Element | None) -> str:
    if element is None:
        return ""
    script = element.find("script")  # JSeM may give a translation beside it
    return single_spaced("".join((element if script is None else script).itertext()))
