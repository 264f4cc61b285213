"""The command line's parser, which each command's module adds to."""

import argparse
from typing import Any, TypeAlias


class Parser(argparse.ArgumentParser):
    """Takes no abbreviated flag, which would stop working once a flag like it was added."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"
