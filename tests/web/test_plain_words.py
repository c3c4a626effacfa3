"""No page shows a key, an id or syntax to type."""

import re
from html.parser import HTMLParser
from urllib.parse import quote

import pytest

from scrounge import open_campaign
from scrounge.kit.records import Record

_MARKS = {
    "a dotted path or an id": r"\b[a-z]{2,}(?:\.(?:[A-Za-z]{2,}|[0-9a-f]+)\b)+",
    "a key": r"\b[A-Za-z]+_[a-z_]+\b",
    "a backtick": r"`[^`]*`?",
    "a flag": r"(?<![\w-])--[a-z]+",
    "a placeholder": r"\{[a-z_]+\}",
    "a value of Python's": r"\b(?:True|False)\b(?! [a-z])|\('|<[a-z]+ object",
}
_FILE_OR_HOST = re.compile(
    r"https?://\S+|\S*\.(?:scrounge|toml|csv|xlsx|ods|hdc|json|pdf|png|zip|dd2vtt|uvtt|com|org)\b"
)
_OF_EACH_SORT = 2


class _Reader(HTMLParser):
    """What is seen or read out, folded away or not."""

    def __init__(self, html):
        super().__init__()
        self.said = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.said += [text for name, text in attributes if name in ("aria-label", "placeholder", "title", "alt")]

    def handle_data(self, text):
        self.said.append(text)


def marks_in(html):
    text = _FILE_OR_HOST.sub("", "\n".join(_Reader(html).said))
    for what, pattern in _MARKS.items():
        for mark in re.finditer(pattern, text):
            yield f"{what}: {text[max(0, mark.start() - 30) : mark.end() + 15]!r}"


def samples(path):
    """Records of a sort are drawn by the same code, so a few stand for the rest."""
    with open_campaign(path) as campaign:
        sorts = {}
        for record in campaign.world().all(Record):
            kind = getattr(getattr(record, "gear", None), "kind", "")
            sorts.setdefault((record.noun, kind, getattr(record, "side", ""), record.hidden), []).append(record.id)
    return [id for ids in sorts.values() for id in ids[:_OF_EACH_SORT]]


def pages_drawn(client, door, ids):
    for page in (*client.data("log")["menu"]["pages"], *ids):
        if (first := client.get(f"/{door}/{page}")).status_code == 404:
            continue
        yield page, first.raise_for_status().text
        for tab in re.findall(r'href="\?tab=([^"]+)">', first.text):
            yield f"{page} {tab}", client.get(f"/{door}/{page}?tab={quote(tab, '%')}").raise_for_status().text


@pytest.mark.parametrize(
    "text",
    ["build.characteristics.STR", "job_hours", "character.1.50", "site.07b4a4", "Type `wait 4`", "with --secret"],
)
def test_each_kind_of_mark_is_caught(text):
    assert list(marks_in(f"<p>{text}</p>"))
    assert not list(marks_in(f'<p data-key="{text}">It weighs 1.5 kg, e.g. in rook.toml.</p>'))


def test_no_page_shows_a_key_an_id_or_syntax(serve, demos, game, unhurried):
    ids, table = samples(demos(game)), serve(game)
    drawn = [*pages_drawn(table.gm, "gm", ids), *pages_drawn(table.player(), "player", ids)]
    assert len(drawn) > 80
    for id in ids:
        opened = table.gm.post("/gm/do/values", json={"fields": {"spots": [f"{id} "]}}).json()
        drawn.append((f"the other values of {id}", opened.get("dialog", "")))
    assert {mark: page for page, html in drawn for mark in marks_in(html)} == {}
