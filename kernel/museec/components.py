"""What a plugin declares: named components and their options."""

import math
import os
import pkgutil
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from typing import Any, Generic, TypeVar

from museec.errors import SettingError

T_co = TypeVar("T_co", covariant=True)
Value = bool | int | float | str | Path | None

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WANTED = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


@dataclass(frozen=True)
class Option:
    """One setting of a component, which callers name `component.option`.

    Declare a file as `Path`, never `str`: the server relies on that to keep clients off its disk.
    """

    name: str
    type: type[bool | int | float | str | Path]
    default: Value
    help: str
    minimum: float | None = None
    maximum: float | None = None
    choices: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.type not in (*_WANTED, Path):
            raise TypeError(f"the option {self.name!r} must be a bool, int, float, str or Path")
        if self.default is not None and self.check(self.default, self.name) != self.default:
            raise TypeError(f"the default of the option {self.name!r} is not of its type")

    def check(self, value: object, label: str) -> Value:
        """The value as this option's type. Text is parsed, as flags arrive that way."""
        if value is None and self.default is None:
            return None
        try:
            result = self._convert(value)
        except (ValueError, KeyError, OverflowError):
            wanted = _WANTED.get(self.type, "a path")
            raise SettingError(f"{label} must be {wanted}, not {quote(value)}", label) from None
        if self.choices and result not in self.choices:
            raise SettingError(f"{label} must be one of: {', '.join(self.choices)}", label)
        if isinstance(result, int | float):
            if self.minimum is not None and result < self.minimum:
                raise SettingError(f"{label} must be at least {self.minimum:g}", label)
            if self.maximum is not None and result > self.maximum:
                raise SettingError(f"{label} must be at most {self.maximum:g}", label)
        return result

    def _convert(self, value: Any) -> Value:
        if self.type is bool:
            return _BOOLEANS[str(value).lower()]
        accepted = {int: Integral, float: Real, Path: os.PathLike}.get(self.type, str)
        if isinstance(value, bool) or not isinstance(value, (str, accepted)):
            raise ValueError
        result = self.type(value)
        if isinstance(result, float) and not math.isfinite(result):
            raise ValueError
        return result


@dataclass(frozen=True, eq=False)
class Component(Generic[T_co]):
    """A language, objective or other part that a plugin offers.

    `create` is called on first use with the options as keyword arguments. Its result is kept and
    shared between calls and threads.
    """

    name: str
    help: str
    create: Callable[..., T_co]
    options: Sequence[Option] = ()
    aliases: Collection[str] = ()
    accepts: Collection[str] = ()  # settings that it honours: "query", and for methods "objective"
    fallback: bool = False  # yields its name to any other plugin

    def __post_init__(self) -> None:
        if isinstance(self.aliases, str) or isinstance(self.accepts, str):
            raise TypeError(f"the aliases and accepts of {self.name!r} must be lists")


def lazy(target: str, *arguments: object) -> Callable[..., Any]:
    """A `create` that imports `"module:name"` only when called, so that plugins load quickly."""

    def create(**options: Value) -> Any:
        return pkgutil.resolve_name(target)(*arguments, **options)

    return create


def quote(value: object) -> str:
    """A caller's value for an error message: on one line, and short."""
    shown = repr(value)
    return shown if len(shown) <= 60 else shown[:57] + "..."
