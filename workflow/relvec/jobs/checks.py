"""Faults in the settings that their types do not show, found before any job starts."""

import re
from pathlib import Path
from typing import get_args

from relvec.config.loading import load_settings
from relvec.config.schema import BuiltInSet, OwnTestSet, Settings
from relvec.datasets.catalogue import ANTSYNNET_TASKS, LEXICONS, PRETRAINED
from relvec.errors import RelvecError
from relvec.patterns.grammar import class_regex


def check_settings(settings: Settings) -> None:
    own_sets = [entry for entry in settings.test_sets if isinstance(entry, OwnTestSet)]
    files = {
        "test_sets": [entry.path for entry in own_sets],
        "pretrained": [entry for entry in settings.pretrained if entry not in PRETRAINED],
        "antonyms.lexicons": [entry for entry in settings.antonyms.lexicons if entry not in LEXICONS],
        "planes.antonyms": [entry for entry in [settings.planes.antonyms] if entry not in LEXICONS],
    }
    for key, paths in files.items():
        for path in paths:
            if not Path(path).is_file():
                raise RelvecError(f"{key}: {path} is neither a file nor a built-in name")
    if settings.data_dir and not Path(settings.data_dir).is_dir():
        raise RelvecError(f"data_dir: there is no folder {settings.data_dir}")
    taken = {*get_args(BuiltInSet), *ANTSYNNET_TASKS, *LEXICONS, *PRETRAINED, "final"}
    for entry in own_sets:
        if entry.name in taken or entry.name.startswith("polarity"):
            raise RelvecError(f"test_sets: the name {entry.name} is taken")
        taken.add(entry.name)
    if settings.planes.export_plane > settings.planes.max_planes:
        raise RelvecError("planes.export_plane: it is larger than planes.max_planes")
    for tag_pattern in (settings.patterns.tag_pattern, settings.patterns.wide_tag_pattern):
        try:
            re.compile(class_regex(tag_pattern))
        except re.error as error:
            raise RelvecError(f"tag pattern {tag_pattern!r} is not a regular expression: {error}") from error
    defaults = load_settings()
    if unusual := {*settings.composition.methods, *settings.study.methods} - {
        *defaults.composition.methods,
        *defaults.study.methods,
    }:
        from relvec.composition.methods import BASELINES, METHODS  # brings in numba, so only when in doubt

        if unknown := sorted(unusual - {*METHODS, *BASELINES}):
            raise RelvecError(
                f"composition.methods or study.methods: {unknown[0]} is not one of {', '.join([*METHODS, *BASELINES])}"
            )
