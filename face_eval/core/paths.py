"""Names that are safe for a file or a folder."""

import re


def folder_name(text: str) -> str:
    """The end of `text`, with a dash for each run of characters that a file system may not take."""
    return re.sub(r"[^\w.-]+", "-", text)[-100:].strip(".-")
