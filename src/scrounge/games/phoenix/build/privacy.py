"""What the rest of the table knows of a build."""

from msgspec.structs import replace

from scrounge.games.phoenix.build.build import Build


def in_public(build: Build) -> Build:
    """Without the complications that have not been shared."""
    shared = tuple(each for each in build.complications if each.shared)
    return build if shared == build.complications else replace(build, complications=shared)
