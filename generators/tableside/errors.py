"""The one error that a player is meant to see."""


class Refusal(Exception):
    """Something cannot be done as asked. The message says why, and what to do instead.

    `option` names the option at fault, so that the message can stand beside its field.
    """

    def __init__(self, message: str, *, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option
