"""Text made fit for type, and the characters that typst's own fonts cannot draw."""

import re
import unicodedata

import typst
from msgspec import json

from scrounge.names import a_few

STAND_IN = "?"

_LONGEST_WORD = 24
_MAY_BREAK = "\u200b"
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f\ufeff]")
_LONG_WORD = re.compile(rf"\S{{{_LONGEST_WORD + 1},}}")
_SPECIMEN = b"#set document(date: datetime.today())\n#for letter in json(bytes(sys.inputs.letters)) { par(letter) }"
_NOT_DRAWN = re.compile(r'the text `?"(.{1,100}?)"`? could not be displayed')
_ESCAPE = re.compile(r"\\u\{([0-9a-f]+)\}")


def tidied(text: str) -> str:
    """Accents joined to their letters, control codes gone, and room to break a word that is too long for its line."""
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
    return _LONG_WORD.sub(lambda word: _MAY_BREAK.join(re.findall(".{1,4}", word[0])), text)


def lacking(text: str) -> list[str]:
    """Typst draws a silent box for each of these, except in PDF/A, where it names them. So a specimen is set in it."""
    unusual = {letter for letter in set(text) if letter > "ÿ"}
    meaningless = {letter for letter in unusual if unicodedata.category(letter) in ("Co", "Cn")}
    return sorted(meaningless | _not_drawn(unusual - meaningless))


def warning(letters: list[str]) -> str:
    named = [f"{letter} (U+{ord(letter):04X})" for letter in letters]
    return f"The fonts lack {a_few(named)}. Each is printed as '{STAND_IN}'."


def _not_drawn(letters: set[str]) -> set[str]:
    try:
        typst.compile(
            _SPECIMEN,
            ignore_system_fonts=True,
            pdf_standards="a-2b",
            sys_inputs={"letters": json.encode(sorted(letters)).decode()},
        )
    except typst.TypstError as error:
        named = "".join(_NOT_DRAWN.findall(error.diagnostic))
        return letters & set(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), named))
    return set()
