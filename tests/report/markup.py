"""Read a page back with the standard library's parser."""

from html.parser import HTMLParser
from typing import NamedTuple

MARKUP = "</noscript><img src=x>\"'&amp;"


class Element(NamedTuple):
    tag: str
    attributes: dict
    texts: list


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.elements, self.open = [], []

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, dict(attributes), []))
        if tag not in ("meta", "input"):
            self.open.append(self.elements[-1])

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        for element in self.open:
            element.texts.append(data)

    def text_of(self, name):
        """The text of each element with this tag or class."""
        return [
            "".join(texts)
            for tag, attributes, texts in self.elements
            if name in (tag, *attributes.get("class", "").split())
        ]


def parsed(html):
    page = Page()
    page.feed(html)
    assert not page.open
    return page
