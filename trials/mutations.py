"""Changes that leave a file well formed, and so get past its parser to the code behind it."""

import json
import re
import tomllib
import zlib
from collections.abc import Iterator
from copy import deepcopy
from datetime import date
from io import BytesIO
from random import Random
from typing import Any
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

import tomli_w

from tests.monkey import ODD_WORDS

NUMBERS = (0, -1, 1, 2, 20, 99, 100, 999, 1000, -1000, 10**4, 10**6, 2**31, 2**63, -(2**63), 10**30, 10**400)
FRACTIONS = (0.5, -0.25, 1e-320, 1e308, float("inf"), float("nan"))
FIGURES = (*map(str, NUMBERS + FRACTIONS), "", "9" * 5_000, "²", "½", "٣", "1,000", "1/0")
OTHER_TYPES = (True, "", [], {}, [[]], [{}], [""], {"": ""}, date(2089, 1, 1))
_RUNS = (" ", "\t", "\n", ",", "(", "[", "{", '"', "-", "1", "a", "1 ", "a ", "a|", ". ", "1d6/", "\u0301")
_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)


def in_text(text: str, random: Random) -> str:
    """A number made extreme, a word made odd, or a run of tokens repeated or dropped."""
    tokens = _TOKEN.findall(text) or [""]
    numbers = [place for place, token in enumerate(tokens) if token.isdigit()]
    start = random.randrange(len(tokens))
    run = slice(start, start + random.randint(1, 4))
    match random.randrange(6):
        case 0 | 1 if numbers:
            tokens[random.choice(numbers)] = random.choice(FIGURES)
        case 2:
            tokens[run] = ["".join(tokens[run])[:40] * random.choice((0, 2, 30, 200, 5_000))]
        case 3:
            tokens[start] = random.choice(ODD_WORDS)
        case 4:
            tokens.insert(start, random.choice(_RUNS) * random.choice((1, 3, 900, 50_000)))
        case _:
            tokens.insert(start, random.choice(tokens))
    return "".join(tokens)


def in_toml(text: str, random: Random) -> str:
    return tomli_w.dumps(_in_data(tomllib.loads(text), random))


def in_json(text: str, random: Random) -> str:
    """An export tells of each record twice or more, so half of the changes are made throughout."""
    if random.random() < 0.5:
        return json.dumps(_in_data(json.loads(text), random), default=str)
    pairs = re.findall(r'("\w+": ?)("[^"\\]*"|[\w.]+)', text)
    (key, old), (_, other) = random.choice(pairs), random.choice(pairs)
    return text.replace(
        key + old, key + random.choice((other, json.dumps(_in_data([json.loads(old)], random)[0], default=str)))
    )


def in_xml(text: str, random: Random) -> str:
    root = ElementTree.fromstring(text)
    elements = list(root.iter())
    element, other = random.choice(elements), deepcopy(random.choice(elements))
    key = random.choice([*element.attrib, *other.attrib, "LEVELS"])
    match random.randrange(8):
        case 0:
            element.extend([other] * random.choice((1, 1, 3, 300)))
        case 1:
            for _ in range(random.choice((1, 30, 300))):
                element = ElementTree.SubElement(element, element.tag, element.attrib)
        case 2:
            element.attrib.pop(key, None)
        case 3 | 4:
            element.set(key, other.get(key, ""))
        case _:
            element.set(key, random.choice((*FIGURES, in_text(element.get(key, ""), random))))
    return ElementTree.tostring(root, encoding="unicode")


def in_zip(data: bytes, random: Random) -> bytes:
    """One member of a workbook changed, most often the one with the cells."""
    with ZipFile(BytesIO(data)) as old, ZipFile(written := BytesIO(), "w", ZIP_DEFLATED) as new:
        names = old.namelist()
        (changed,) = random.choices(names, [20 if re.search("content|sheets/", name) else 1 for name in names])
        for name in names:
            member = old.read(name)
            new.writestr(name, _in_markup(member.decode(), random) if name == changed else member)
    return written.getvalue()


def _in_markup(text: str, random: Random) -> str:
    """ElementTree would rename the prefixes, which readers of workbooks go by."""
    found = random.choice(list(re.finditer(r'(?<==")[^"]{0,20}(?=")|(?<=>)[^<]+|<[^<>]+>', text)))
    return text[: found.start()] + in_text(found[0], random) + text[found.end() :]


def in_picture(data: bytes, random: Random) -> bytes:
    """Bytes changed, most often in the header. A PNG's checksums are made to fit."""
    changed = bytearray(data)
    at = random.randrange(min(len(data), random.choice((40, 200, len(data)))))
    new = random.choice((b"\0", b"\1", b"\x7f", b"\xff", b"\0\0", b"\xff\xff", random.randbytes(1)))
    changed[at : at + len(new)] = new
    at = 8
    while changed.startswith(b"\x89PNG") and (end := at + 8 + int.from_bytes(changed[at : at + 4])) <= len(changed) - 4:
        changed[end : end + 4] = zlib.crc32(changed[at + 4 : end]).to_bytes(4)
        at = end + 4
    return bytes(changed)


def _in_data(data: Any, random: Random) -> Any:
    places = list(_places(data))
    (parent, key), (other, other_key) = random.choice(places), random.choice(places)
    old = parent[key]
    match random.randrange(12):
        case 0:
            del parent[key]
        case 1:
            parent[key] = deepcopy(random.choice((*OTHER_TYPES, *NUMBERS, *FRACTIONS)))
        case 2:
            parent[key] = deepcopy(other[other_key])
        case 3 if isinstance(parent, dict):
            parent[str(other_key)] = deepcopy(other[other_key])
        case 4:
            for _ in range(random.choice((1, 100))):
                parent[key] = random.choice(([parent[key]], {str(key): parent[key]}))
        case _ if isinstance(old, str):
            parent[key] = in_text(old, random)
        case _ if isinstance(old, list):
            parent[key] = old[:3] * random.choice((0, 2, 20, 300))
        case _:
            parent[key] = (not old) if isinstance(old, bool) else random.choice(NUMBERS + FRACTIONS)
    return data


def _places(data: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])
