"""Running the examples of a manual: today's, or a released one."""

import doctest
import re
import shlex

from click.testing import CliRunner

from scrounge.cli.root import root


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(pages, language):
    return sorted(name for name, text in pages.items() if blocks(text, language))


def run_console(text, monkeypatch):
    """Runs a page's commands in turn. Gives each, with the lines under it and its result."""
    for example in "\n".join(["", *blocks(text, "console")]).split("\n$ ")[1:]:
        line, *shown = example.splitlines()
        program, *words = shlex.split(line, comments=False)
        if program == "export":
            monkeypatch.setenv(*words[0].split("="))
            continue
        assert program == "scrounge"
        yield line, shown, CliRunner().invoke(root, words, catch_exceptions=False)


def check_console(text, monkeypatch):
    """Each command runs, and prints the lines under it. … stands for anything."""
    for line, expected, result in run_console(text, monkeypatch):
        refused = any(shown.startswith(("Error:", "Warning:")) for shown in expected)
        assert result.exit_code != 2 or refused, f"{line}\n{result.output}"
        for part in "…".join(expected).split("…"):
            assert " ".join(part.split()) in " ".join(result.output.split()), f"{line}\n{result.output}"


def pycon_failures(text, page):
    test = doctest.DocTestParser().get_doctest("\n".join(blocks(text, "pycon")), {}, page, page, 0)
    return doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed
