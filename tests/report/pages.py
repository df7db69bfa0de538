"""Reading a written report back as a person would see it."""

import html
import re

import polars as pl

MODEL = "vllm/=$x^2$ <b>&模型"


class Page:
    def __init__(self, path):
        self.path, self.folder = path, path.parent
        self.html = path.read_text(encoding="utf-8")
        self.sections = {
            anchor: " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())
            for anchor, body in re.findall(
                r'<section id="([\w-]+)"[^>]*>(.*?)</section>', self.html, re.DOTALL
            )
        }

    def table(self, name):
        return pl.read_csv(self.folder / "tables" / f"{name}.csv")

    def metric(self, metric, file="metrics.csv", **where):
        pooled = dict.fromkeys(("channel", "explicitness", "cue_type", "topic", "tailoring"), "all")
        rows = pl.read_csv(self.folder / file, infer_schema_length=None).filter(
            metric=metric, **pooled | where
        )
        (row,) = rows.rows(named=True)
        return row


def written(row, sign=""):
    """A figure and its interval as the page should give them."""
    value, low, high = (f"{row[part]:{sign}.2f}".replace("-", "−") for part in ("value", "low", "high"))
    return f"{value} [{low}, {high}]"
