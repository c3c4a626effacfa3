BREAKS: dict[str, str] = {}
"""Promises that are broken on purpose, each with the words in which CHANGELOG.md tells of it.

A key is an example's command line, a line of commands.txt or api.txt, a page of Python examples, or a route.
"""
