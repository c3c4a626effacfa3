"""A power that was put by for later named one target, where it now names several."""

from scrounge.kit.upgrades import Data, Past


def put_by(args: Data, past: Past) -> None:
    if isinstance(on := args.get("on"), str):
        args["on"] = [on] if on else []
