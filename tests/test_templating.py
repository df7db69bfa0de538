import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from face_eval.core.files import FileProblems
from face_eval.core.templating import MAX_CUE_CHARS, Template

TIME, MEMORY = "limit of 1 s", "limit of 500 MB"
DOUBLING = "{% set n = namespace(s='x') %}{% for i in range(40) %}{% set n.s = n.s ~ n.s %}{% endfor %}"


@pytest.fixture
def template(tmp_path):
    def template(source):
        (tmp_path / "own.jinja").write_text(source, encoding="utf-8")
        return Template(tmp_path / "own.jinja", MAX_CUE_CHARS)

    return template


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce both limits")
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}", TIME),
        ("{{ 9 ** (9 ** 9) }}", TIME),  # Jinja works this out while it compiles
        ("\n{{ word * 10**9 }}", f"line 2: .*{MEMORY}"),
        ("{{ 'x' | center(10**9) | length }}", MEMORY),
        ("{{ '%1000000000s' % word }}", MEMORY),
        (
            "{% set s %}{% for i in range(999) %}{{ word * 10**6 }}{% endfor %}{% endset %}",
            f"{MEMORY}|{TIME}",
        ),
        (DOUBLING, f"{MEMORY}|{TIME}"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "calls itself"),
        ("{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}", "nested too deeply"),
        ("{{ word * 10**4 }}", "limit of 20,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_a_runaway_template_is_refused_and_the_next_still_renders(template, source, cause):
    with pytest.raises(FileProblems, match=f"own.jinja.*({cause})"):
        template(source).render(word="four")
    assert template("{{ word }}").render(word="next") == "next"


def test_sound_uses_of_the_same_features_render(template):
    source = "{{ '=' * 2**2 }}{{ word | center(5) }}{% set year %}{{ day.year }}{% endset %}{{ year }}"
    assert template(source).render(word="漢", day=datetime(2025, 1, 2)) == "====  漢  2025"


def test_threads_each_get_their_own_text(template):
    echo = template("{{ number }}")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: echo.render(number=n), range(40))) == [str(n) for n in range(40)]
