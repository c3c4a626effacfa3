"""Kinds of file that people bring by mistake, known by their first bytes, so that a refusal can name them."""

import re

_SIGNS = {
    rb"\{\\rtf": "Rich Text",
    rb"%PDF-": "a PDF",
    rb"(?is)(\xef\xbb\xbf)?\s*<(!doctype html|html|table)\b": "a web page",
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "an office document",
    rb"(?s).{4}ftyp(hei|hev|mif1)": "a HEIC photo",
    rb"(?s).{4}ftypavi": "an AVIF picture",
    rb"II\*\0|MM\0\*": "a TIFF picture",
    rb"8BPS": "a Photoshop file",
    rb"(<\?xml[^<]*)?<(!DOCTYPE )?svg\b": "an SVG drawing",
}


def kind_of(data: bytes) -> str:
    return next((kind for sign, kind in _SIGNS.items() if re.match(sign, data[:300])), "")
