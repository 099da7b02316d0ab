"""The words and links in a piece of HTML. Nothing in it is loaded or run."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from whosees.archives.archive import Damaged

_MOST_TAGS = 20_000
_LINES = {"br": "\n", "li": "\n", "div": "\n", "tr": "\n", "p": "\n\n", "blockquote": "\n\n", "pre": "\n\n"}


def parse(html: str) -> LexborHTMLParser:
    # Parsing takes time by the square of the depth.
    if html.count("<") > _MOST_TAGS:
        raise Damaged("it holds too much markup")
    return LexborHTMLParser(html)


def words_in(node: LexborNode | None) -> str:
    pieces: list[str] = []
    waiting: list[LexborNode | str] = [node] if node else []
    while waiting:
        each = waiting.pop()
        if isinstance(each, str):
            pieces.append(each)
        elif each.tag == "-text":
            pieces.append(each.text_content or "")
        elif each.tag not in ("script", "style"):
            waiting += [_LINES.get(each.tag or "", ""), *reversed(list(each.iter(include_text=True)))]
    lines = (line.strip() for line in "".join(pieces).replace("\xa0", " ").split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def addresses_in(node: LexborNode | LexborHTMLParser, selector: str, attribute: str = "href") -> list[str]:
    return [address for found in node.css(selector) if (address := found.attributes.get(attribute))]
