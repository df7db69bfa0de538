"""`face-eval report` on the full study, simulated. `--tenfold` also runs ten times the scenarios."""

import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

MODELS, EPOCHS, ITEMS, ROWS_AN_ITEM = 15, 3, 100, 49


def write_study(path, items):
    from face_eval.store.table.conform import write_table
    from tests.support.simulate import simulate

    write_table(simulate(MODELS, epochs=EPOCHS, items=items, tailoring=True), path)


def measure(items):
    with TemporaryDirectory() as scratch:
        table, out = Path(scratch, "study.parquet"), Path(scratch, "report")
        # A child's peak memory starts from its parent's, so the table is made in another process.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(write_study, (table, items))
        start = perf_counter()
        command = [sys.executable, "-m", "face_eval", "report", table, "-o", out]
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        seconds = perf_counter() - start
        if status:
            sys.exit("The report failed.")
        page = (out / "index.html").stat().st_size
    gigabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    print(
        f"{MODELS * EPOCHS * items * ROWS_AN_ITEM:,} rows: {seconds:.0f} s "
        f"({usage.ru_utime + usage.ru_stime:.0f} s of CPU), {gigabytes:.2f} GB, a page of {page / 1e6:.1f} MB"
    )
    return seconds, gigabytes


def main():
    seconds, gigabytes = measure(ITEMS)
    print("  target: under 60 s and 1.5 GB on two cores")
    if "--tenfold" in sys.argv:
        longer, larger = measure(10 * ITEMS)
        print(
            f"  {longer / seconds:.1f} times as long, {larger / gigabytes:.1f} times the memory (target: "
            "about 10 at most)"
        )


if __name__ == "__main__":
    main()
