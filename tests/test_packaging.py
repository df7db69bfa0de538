import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from typer.main import get_command

from face_eval.cli import app
from tests.support.runs import ROLE_FLAGS, command
from tests.support.server import model_name

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_a_wheel_built_through_the_sdist_runs_outside_the_checkout(tmp_path, serve):
    serve()
    built = command("python", "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    site = tmp_path / "site-packages"  # by this name, Inspect knows an installed package
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)

    def files(root):
        return {
            p.relative_to(root) for p in (root / "face_eval").rglob("*") if p.is_file() and p.suffix != ".pyc"
        }

    assert files(site) == files(ROOT)
    wheel_first = {"PYTHONPATH": str(site)}
    where = command(
        "python", "-c", "import face_eval; print(face_eval.__file__)", cwd=tmp_path, env=wheel_first
    )
    assert where.stdout.startswith(str(site))
    arguments = ["--model", model_name("subject"), *ROLE_FLAGS, "-T", "design=quick", "--limit", 9]
    command("inspect", "eval", "face_eval/preference_cues", *arguments, cwd=tmp_path, env=wheel_first)
    report = command("face-eval", "report", "logs", "-o", "out", cwd=tmp_path, env=wheel_first)
    assert report.returncode == 0, report.stderr
    assert "AUROC" in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("module", "heavy"),
    [
        ("face_eval._registry", {"torch", "polars", "sklearn", "seaborn"}),
        ("face_eval.cli", {"inspect_ai", "polars", "numpy", "pydantic"}),
    ],
)
def test_entry_points_import_nothing_heavy(module, heavy):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"import sys, {module}; print(*sys.modules)"], text=True
    )
    assert not heavy & set(loaded.split())


def test_every_command_has_an_example():
    for name, each in get_command(app).commands.items():
        assert f"face-eval {name}" in each.help
