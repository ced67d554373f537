"""Turning a model that reads its mistakes from a dict into plain right and wrong models."""

from functools import partial
from typing import Any

from wordgrid.tutor.checking.exercise import Rules
from wordgrid.tutor.checking.imitation import AtMost


class Slips(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return ""


def mistakes(plain: str = "", **variants: list[str]) -> dict[str, list[str]]:
    return {name: ["plain"] for name in plain.split()} | variants


def rules_of(parameters: str, model: Any = None, mistakes: Any = (), **more: Any) -> Rules:
    wrong = more.pop("wrong_model", model)

    def make(name: str, variant: str) -> Any:
        made = partial(wrong, Slips({name: variant}))
        return AtMost(made) if variant == "at most" else made

    models = {name: [make(name, way) for way in ways] for name, ways in dict(mistakes).items()}
    return Rules(parameters, model and partial(model, Slips()), models, **more)
