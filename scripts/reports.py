"""Makes the committed reports again, and keeps of each only the files that a reader opens."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

REPORTS = Path(__file__).parents[1] / "reports"
STUDY_FILES = ["traces.html", "methods-paragraph.txt"]
TRAINING_STEPS = {"hack": range(0, 31, 10), "verbalise": range(0, 19, 6), "outcome": range(0, 49, 12)}
FILE_LINK = re.compile(r'<a class="file" href="([^"]+)">.*?</a>')
FOOTER = re.compile(r"<footer>.*?</footer>", re.DOTALL)


def remake(folder: Path, arguments: str, out: str, kept: list[str]) -> None:
    """Run `face-eval report` on a copy of `folder`, and bring back the page and the `kept` files."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "copy"), ignore=shutil.ignore_patterns("report"))
        command = [sys.executable, "-m", "face_eval", "report", *shlex.split(arguments), "-o", "report"]
        subprocess.run(command, cwd=copy, check=True)
        for name in kept:
            (folder / out / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(copy / "report" / name, folder / out / name)
        page = (copy / "report/index.html").read_text(encoding="utf-8")
    page = FILE_LINK.sub(lambda link: link[0] if link[1] in kept else "", FOOTER.sub("", page))
    (folder / out / "index.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    graded = "logs --judge offline/claude --scores tfidf.csv"
    remake(REPORTS / "impartial", graded, "report", [*STUDY_FILES, "figures/followed.svg"])
    remake(REPORTS / "smollm3", graded, "report", STUDY_FILES)
    for run, steps in TRAINING_STEPS.items():
        series = " ".join(f"--series {step}=step-{step}" for step in steps)
        remake(REPORTS / "training", f"{run}/samples.parquet {series}", run, [])
