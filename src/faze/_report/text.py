"""Text from outside, made safe to show."""

from faze._text import printable


def one_line(text: str) -> str:
    return " ".join(printable(text).split())
