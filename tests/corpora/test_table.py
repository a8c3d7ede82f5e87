import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ndts.corpora.table import NoHeaderError, parse_table
from ndts.errors import InputError

COLUMNS = {"first_name": ["given name"], "town": []}
ROWS = [{"first_name": "太郎", "town": "京都"}, {"first_name": "花子", "town": "奈良"}]


def cells(text, **options):
    return [row.cells for row in parse_table(text, "t.csv", COLUMNS, **options)]


@pytest.mark.parametrize(
    "text",
    [
        "first_name,town\n太郎,京都\n花子,奈良",
        "first_name\ttown\r\n太郎\t京都\r\n花子\t奈良\r\n",
        "sep=;\nTown;First Name\n京都;太郎\n奈良;花子\n",
        'People, by town\n\n"GIVEN-NAME","town",\n,,\n 太郎 , "京都",\n\n花子,奈良,\n',
        "id|first_name|town\n1|太郎|京都\nid|first_name|town\n2|花子|奈良\n",
    ],
)
def test_ways_of_saving_one_table(text):
    assert cells(text) == ROWS


CELL = st.text('あa ,;|\t"', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELL, CELL)), st.sampled_from(",;|\t"))
def test_reads_what_the_csv_module_writes(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([list(COLUMNS), *rows])
    assert cells(text.getvalue()) == [dict(zip(COLUMNS, row, strict=True)) for row in rows]


def test_rows_know_their_lines():
    rows = parse_table('title\nfirst_name,town\n"a\nb",c\n\nd,e\n', "t.csv", COLUMNS)
    assert [row.place for row in rows] == ["line 3", "line 6"]


def test_unquoted_tables_keep_their_quotation_marks():
    assert cells('first_name\ttown\n"a\tb\n', quoted=False) == [{"first_name": '"a', "town": "b"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("first_name,town\na,b\nc,d,e\n", "t.csv, line 3: more cells"),
        ('first_name,town\na,b\n"c,d\ne,f\n', "t.csv, line 3: unexpected end"),
        ("first_name,town,given name\n", "line 1: two columns stand for first_name"),
    ],
)
def test_ambiguous_tables_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        cells(text)


def test_a_missing_column_is_named():
    with pytest.raises(NoHeaderError, match="first_name, town"):
        cells("first_name,city\na,b\n")


def test_a_markdown_fence_is_no_row():
    rows = parse_table("```csv\nname,legs\ncat,4\n```\n", "f", {"name": [], "legs": []})
    assert [row.cells for row in rows] == [{"name": "cat", "legs": "4"}]
