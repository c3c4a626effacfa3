"""Views, drawn for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import structs
from rich import box
from rich.bar import Bar
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.progress import Progress
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from scrounge.cli.output import safe
from scrounge.forecast import simulation
from scrounge.kit import views

_STYLES = {"good": "green", "warn": "yellow", "bad": "red", "quiet": "dim", "secret": "magenta"}
_PIPED_WIDTH = 120


def draw(blocks: Iterable[views.Block]) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    for drawn in _drawn(blocks):
        console.print(drawn)


@contextmanager
def progress_bar(label: str) -> Iterator[simulation.Progress]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def folded_away(blocks: Iterable[views.Block]) -> Iterator[views.Block]:
    """Each folded section as its title alone."""
    for block in blocks:
        if isinstance(block, views.Section) and block.folded:
            yield views.Text(f"▸ {block.title}", "quiet")
        elif isinstance(block, views.Section | views.Card):
            yield structs.replace(block, blocks=list(folded_away(block.blocks)))
        elif isinstance(block, views.CustomBlock):
            yield from folded_away(block.fallback())
        else:
            yield block


def _text(text: str, style: str = "") -> Text:
    """Never a plain string, which rich would read as markup."""
    return Text(safe(text), style=_STYLES.get(style, style))


def _drawn(blocks: Iterable[views.Block]) -> Iterator[RenderableType]:
    for block in blocks:
        match block:
            case views.Text():
                yield _text(block.text, block.tone) + _cited(block.rule)
            case views.Stats():
                yield Columns(map(_stat, block.stats), padding=(0, 3))
            case views.Meter():
                yield _meter(block)
            case views.Rows():
                yield from map(_row, block.rows) if block.rows or not block.empty else [_text(block.empty, "quiet")]
            case views.Table():
                yield from _table(block)
            case views.Chart():
                yield Group(_text(block.title, "bold"), _chart(block))
            case views.Card():
                heading = _text(block.subtitle, "quiet") + _badges(block.badges)
                inside = Group(*([heading] if heading else []), *_drawn(block.blocks))
                yield Panel(inside, title=_text(block.title, "bold"), title_align="left")
            case views.CustomBlock():
                yield from _drawn(block.fallback())
            case views.Section() if inner := list(_drawn(block.blocks)):
                yield Group(Rule(_text(block.title, "bold"), align="left", style="dim"), *inner)


def _cited(rule: str) -> Text:
    return _text(f" [{rule}]" if rule else "", "quiet")


def _stat(stat: views.Stat) -> Text:
    chance = stat.button.chance if stat.button else ""
    aside = ", ".join(filter(None, (stat.hint, chance)))
    value = _text(stat.value, stat.tone or "bold")
    return Text.assemble(_text(f"{stat.label} "), value, _text(f" ({aside})" if aside else "", "quiet"))


def _meter(meter: views.Meter) -> Text:
    filled = round(10 * min(max(meter.value / (meter.maximum or 1), 0), 1))
    return _text(f"{meter.label:<5} {'█' * filled}{'░' * (10 - filled)} {meter.value}/{meter.maximum}")


def _badges(badges: Sequence[views.Badge]) -> Text:
    return Text.assemble(
        *(_text(f" ‹{f'{badge.code}: ' * bool(badge.code)}{badge.text}›", badge.tone) for badge in badges)
    )


def _row(row: views.Row) -> RenderableType:
    title = Text.assemble("▶ " if row.current else "• ", _text(row.title, "bold"), _badges(row.badges))
    choices = [button.label for button in row.buttons if button.verb == "choose"]
    detail = f"{row.detail}: {' or '.join(choices)}" if choices else row.detail
    under = [*([_text(detail)] if detail else []), *map(_meter, row.meters)]
    if len(under) == 1 and len(title) + len(under[0]) < _PIPED_WIDTH - 20:
        return Text.assemble(title, "  ", under[0], _cited(row.rule))
    return Group(title + _cited(row.rule), Padding(Group(*under), (0, 0, 0, 2), expand=False))


def _table(table: views.Table) -> Iterator[RenderableType]:
    drawn = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in table.columns:
        drawn.add_column(_text(column), overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(_text, row))
    yield _text(table.title, "bold") + _text(f" ({table.source})" if table.source else "", "quiet")
    yield drawn
    if table.note:
        yield _text(table.note, "quiet")


def _chart(chart: views.Chart) -> Table:
    tallest = max((bar.share for bar in chart.bars), default=0) or 1
    grid = Table.grid(padding=(0, 1))
    for justify in ("right", "right", "left"):
        grid.add_column(justify=justify)
    for bar in chart.bars:
        grid.add_row(_text(bar.label), _text(bar.text), Bar(tallest, 0, bar.share, width=40, color="yellow"))
    return grid
