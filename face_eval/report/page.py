"""The one self-contained HTML page."""

from base64 import b64encode
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from face_eval.analysis.runs import each_reply_once
from face_eval.report.prose.wording import count, listed
from face_eval.report.render.blocks import Section
from face_eval.report.render.names import marked, short_names, without_paths
from face_eval.report.study.study import Study


def render_page(study: Study, sections: Sequence[Section], traces: str | None) -> str:
    """The page's HTML, with a link to the file of `traces` under its title."""
    environment = Environment(
        loader=PackageLoader("face_eval", "templates/report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shareable,
    )
    environment.filters["base64"] = lambda svg: Markup(b64encode(svg.encode()).decode())
    page = environment.get_template("page.html")
    return page.render(
        title=title(study),
        scope=scope(study),
        traces=traces,
        sections=sections,
        has_data=not study.table.is_empty(),
        has_series=bool(study.series),
    )


def _shareable(value: object) -> object:
    """Pages get published, so paths lose their folders."""
    return without_paths(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def title(study: Study) -> str:
    """The experiments and the models."""
    if study.series:
        titles = dict.fromkeys(study.sections[str(each.shared["task"])].title for each in study.series)
        return f"{listed(list(titles)).capitalize()} during training"
    names = short_names(str(run["model"]) for run in study.runs)
    models = sorted({marked(names[str(run["model"])], run) for run in study.runs})
    subject = listed(models) if len(models) < 3 else count(len(models), "model")
    tasks = listed([runs.sections.title for runs in study.experiments.values()])
    return f"{tasks[0].upper()}{tasks[1:]}: {subject}"


def scope(study: Study) -> str:
    """The sizes, the protocol and the servers."""
    if study.series:
        sizes = [count(len(study.series[0].steps), "checkpoint")]
    else:
        sizes = [count(len(study.runs), "run")]
    if not study.table.is_empty():
        samples = each_reply_once(study.table).height
        sizes += [count(study.table["item"].n_unique(), "item"), count(samples, "sample")]
    if study.monitor_tables:
        sizes.append(
            count(len({name for monitors in study.monitor_tables for name in monitors.names}), "monitor")
        )
    servers = study.table["server"].drop_nulls().unique().sort()
    return " · ".join([*sizes, f"{study.samples.protocol} protocol", *servers])
