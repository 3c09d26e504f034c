"""The error that users are shown without a traceback."""


class RelvecError(Exception):
    """A fault in the input, the settings or a result. The message says where and why."""
