"""Every error that museec raises. Messages never quote a document."""


class MuseecError(Exception):
    """`reason` is a stable code for programs; `field` names the argument at fault, if one is."""

    reason = "FAILED"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class SettingError(MuseecError):
    """A limit, name or option is wrong, or cannot be honoured."""

    reason = "BAD_SETTING"


class InputError(MuseecError):
    """A document, corpus or model cannot be read."""

    reason = "BAD_INPUT"


class TooLargeError(InputError):
    """The input is past a stated limit."""

    reason = "TOO_LARGE"


class NotInstalledError(MuseecError):
    """The request needs an extra or a model that is absent. The message says how to get it."""

    reason = "NOT_INSTALLED"


class PluginError(MuseecError):
    """A plugin failed to load or broke its contract."""

    reason = "PLUGIN_FAILED"


class TimeLimitError(MuseecError):
    """The solver ran out of time before it proved an optimum."""

    reason = "TIME_LIMIT"
