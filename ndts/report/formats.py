"""Tables as plain text, Markdown and LaTeX. In each, a user's text stays text."""

import re
from collections.abc import Callable, Sequence

from rich.cells import cell_len

from ndts.report.tables import Table

METHOD = "Means over seeds, ± the half-width of Student's 95% interval. One seed has no interval."
LEFT_OUT = "In no mean:"

_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    # After `\\`, a bracket or a star would be taken for its option.
    | {sign: f"{{{sign}}}" for sign in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\texttt{\char34}",
        "±": r"$\pm$",
        "…": r"\dots{}",
    }
)


def as_text(tables: Sequence[Table], notes: Sequence[str]) -> str:
    parts = []
    for table in tables:
        header, *blocks = _grid(table, _one_line)
        rule = "─" * cell_len("  ".join(header[0]))
        lines = [_one_line(table.title), "", "  ".join(header[0]).rstrip()]
        for block in blocks:
            lines += [rule, *("  ".join(cells).rstrip() for cells in block)]
        parts.append("\n".join(lines))
    return _joined(parts, METHOD, [f"  {_one_line(note)}" for note in notes], LEFT_OUT)


def as_markdown(tables: Sequence[Table], notes: Sequence[str]) -> str:
    parts = []
    for table in tables:
        header, *rows = (cells for block in _grid(table, _markdown) for cells in block)
        rule = ["-" * cell_len(cell) for cell in header]
        lines = [f"| {' | '.join(cells)} |" for cells in (header, rule, *rows)]
        parts.append("\n".join([f"### {_markdown(table.title)}", "", *lines]))
    return _joined(parts, METHOD, [f"- {_markdown(note)}" for note in notes], f"{LEFT_OUT}\n")


def as_latex(tables: Sequence[Table], notes: Sequence[str]) -> str:
    parts = []
    for table in tables:
        blocks = [
            "\n".join(f"{' & '.join(cells)} \\\\" for cells in block)
            for block in _grid(table, _latex)
        ]
        lines = [
            r"\begin{table}",
            r"\centering",
            rf"\caption{{{_latex(f'{table.title}. {METHOD}')}}}",
            rf"\begin{{tabular}}{{{'l' * len(table.header)}}}",
            r"\toprule",
            "\n\\midrule\n".join(blocks),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table}",
        ]
        parts.append("\n".join(lines))
    comments = [f"%   {_one_line(note)}" for note in notes]
    return _joined(parts, r"% Needs \usepackage{booktabs}.", comments, f"% {LEFT_OUT}")


def _joined(tables: list[str], remark: str, notes: list[str], heading: str) -> str:
    footer = ["\n".join([heading, *notes])] if notes else []
    return "\n\n".join([*tables, *([remark] if tables else []), *footer]) + "\n"


def _grid(table: Table, escape: Callable[[str], str]) -> list[list[list[str]]]:
    """Blocks of rows of padded cells. The header is the first block."""
    blocks = [[table.header], *([table.cells(row) for row in block] for block in table.blocks)]
    blocks = [[list(map(escape, cells)) for cells in block] for block in blocks]
    columns = zip(*(cells for block in blocks for cells in block), strict=True)
    widths = [max(map(cell_len, column)) for column in columns]

    def padded(cell: str, width: int) -> str:
        return cell + " " * (width - cell_len(cell))

    return [[list(map(padded, cells, widths)) for cells in block] for block in blocks]


def _one_line(text: str) -> str:
    return "".join(sign if sign.isprintable() else " " for sign in text)


def _markdown(text: str) -> str:
    """An underscore inside a word is plain already."""
    return re.sub(r"[\\`*\[\]<>|&~#$@]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", _one_line(text))


def _latex(text: str) -> str:
    # Braces keep two hyphens from joining into a dash.
    return re.sub("-(?=-)", "-{}", _one_line(text).translate(_LATEX)).replace("–", "--")
