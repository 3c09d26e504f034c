"""What users are told without a traceback."""


class RelvecError(Exception):
    """A fault in the input, the settings or a result. The message says where and why."""


class UnknownWordsWarning(UserWarning):
    """Some words have no vector in the model."""

    def __init__(self, words: list[str]) -> None:
        super().__init__(words)
        self.words = words

    def __str__(self) -> str:
        more = f" and {len(self.words) - 20:,} more" if len(self.words) > 20 else ""
        return f"unknown words: {', '.join(self.words[:20])}{more}"
