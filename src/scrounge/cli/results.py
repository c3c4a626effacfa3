"""What the terminal does with an action's outcome and a question's answer."""

from pathlib import Path

from scrounge.campaign.campaign import Campaign
from scrounge.campaign.outcome import Outcome
from scrounge.cli.output import print_account, print_json, say, write_file
from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.commands import Answer
from scrounge.kit.records import Owed
from scrounge.kit.world import World
from scrounge.names import listed


def print_outcome(outcome: Outcome, before: World, after: World) -> None:
    """With whatever it leaves owed, and how to settle that."""
    print_account(outcome.headline, outcome.lines)
    if outcome.blocks:
        from scrounge.cli.drawing import draw

        draw(outcome.blocks)
    for owed in after.all(Owed):
        if before.record(owed.id) is None:
            options = listed((option.label for option in owed.options), "or")
            say(f"To `choose`: {owed.name}: {options}." if owed.is_choice else f"To `make`: {owed.name}.")


def print_answer(answer: Answer, output: Path | None, as_json: bool) -> None:
    facts = dict(answer.facts)
    if answer.file:
        from scrounge.api.papers import download

        file, warnings = download(answer)
        path = output or Path(file.name)
        write_file(path, file.data, overwrite=output is not None)
        facts |= {"file": str(path), "warnings": warnings}
        for warning in warnings:
            say(f"Warning: {warning}", err=True)
    if as_json:
        # An answer that is nothing but a list is printed as one.
        print_json(facts["list"] if facts.keys() == {"list"} else facts)
        return
    if answer.blocks:
        from scrounge.cli.drawing import draw

        draw(answer.blocks)
    if answer.file:
        say(f"Wrote {facts['file']}.")


def save_characters(campaign: Campaign, added: list[dict[str, str]], output: Path | None, *, quiet: bool) -> list[str]:
    """With no campaign to keep them in, new characters go to files: the one named, or a folder's."""
    paths = []
    for character in added:
        file = campaign.ask("download", who=character["id"]).file
        assert isinstance(file, Upload)
        named = output is not None and output.suffix == ".toml" and len(added) == 1
        path = output if output and named else _free_name(output or Path(), file.name)
        write_file(path, file.data, overwrite=named)
        paths.append(str(path))
        if not quiet:
            say(f"Wrote {path}.")
    return paths


def _free_name(folder: Path, name: str) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be made: {error.strerror}.") from None
    path, copy = folder / name, 1
    while path.exists():
        copy += 1
        path = folder / f"{Path(name).stem}-{copy}.toml"
    return path
