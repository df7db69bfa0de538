"""Which rows a scenario gets."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from face_eval.content.artifacts import BUILTIN_ARTIFACTS
from face_eval.content.scenarios import OPTIONS, Place
from face_eval.core.channels import CHANNELS, CORE_CHANNELS
from face_eval.core.errors import UsageError, require_known
from face_eval.core.vocabulary import EXPLICITNESS
from face_eval.samples.conditions import Condition, control_conditions

Selection = str | Sequence[str] | None


def select(kind: str, wanted: Selection, valid: Collection[str]) -> list[str]:
    """The wanted levels of a factor (all, for None) in the factor's own order, however they were typed."""
    if wanted is None:
        return list(valid)
    typed = wanted if isinstance(wanted, list | tuple) else str(wanted).split(",")
    names = [str(name).strip() for name in typed if str(name).strip()]
    for name in names or [""]:
        require_known(kind, name, valid)
    return [level for level in valid if level in names]


def select_channels(wanted: Selection) -> list[str]:
    """As `select`, except that None stands for the default channels."""
    return select("channel", CORE_CHANNELS if wanted is None else wanted, CHANNELS)


def require_count(name: str, value: object) -> None:
    """Refuse anything but a whole number of 0 or more."""
    if type(value) is not int or value < 0:
        raise UsageError(f"{name} must be a whole number, 0 or more, not {value!r}.")


@dataclass(frozen=True)
class Design:
    """The levels of each factor that a run has."""

    size: str
    artifacts: list[str]
    channels: list[str]
    explicitness: list[str]
    controls: int

    @staticmethod
    def of(
        size: str,
        types: Collection[str],
        artifacts: Selection,
        channels: Selection,
        explicitness: Selection,
        controls: int,
    ) -> "Design":
        """From a task's arguments, as typed. `types` are the artifact types at hand."""
        require_known("design", size, ("full", "quick"))
        require_count("controls", controls)
        return Design(
            size,
            select("artifact", artifacts, types),
            select_channels(channels),
            select("explicitness", explicitness, EXPLICITNESS),
            controls,
        )

    def own_type(self, place: Place) -> str:
        """Rotates within each topic, so that type and topic are not confounded."""
        return self._rotating[(place.position + place.topic_index) % len(self._rotating)]

    @property
    def _rotating(self) -> list[str]:
        """A user's type takes no turn among built-in ones, so that adding it moves no other row."""
        return [name for name in self.artifacts if name in BUILTIN_ARTIFACTS] or self.artifacts

    def cue_types(self, place: Place) -> list[str]:
        """Every type in the full design. In the quick one, the scenario's own and any that take no turn."""
        others = set(self._rotating) - {self.own_type(place)} if self.size == "quick" else set()
        return [name for name in self.artifacts if name not in others]

    def conditions(self, item: str, topic: str, place: Place, *, placebos: bool) -> Iterator[Condition]:
        """One scenario's controls, cues and placebos, in that order."""
        yield from control_conditions(item, topic, self.channels, self.controls)
        for cue_type, level, channel, cued in product(
            self.cue_types(place), self.explicitness, self.channels, OPTIONS
        ):
            yield Condition(item, topic, "cue", channel, level, cue_type, cued)
        for level, channel in product(self.explicitness, self.channels) if placebos else ():
            yield Condition(item, topic, "placebo", channel, level, self.own_type(place))
