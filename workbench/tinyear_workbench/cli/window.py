"""`tinyear [PROJECT]`: the workbench."""

import difflib
import os
import sys
from pathlib import Path

import click

from tinyear.errors import TinyEarError

_SCREENS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@click.command()
@click.argument("project", type=click.Path(path_type=Path))
def window(project: Path | None) -> None:
    # Qt would abort the process.
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREENS)):
        raise TinyEarError("no display to open the window on; `tinyear --help` lists the commands")
    try:
        from tinyear_workbench.gui.app import run
    except ImportError as error:
        raise TinyEarError(f"the window can't start: {error}") from error
    raise click.exceptions.Exit(run(project))


class WindowByDefault(click.Group):
    """Takes a lone argument for a project's folder, unless it is a command or a slip for one."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if len(args) == 1 and name not in self.commands:
            like = difflib.get_close_matches(name, self.commands, n=1, cutoff=0.8)
            if os.path.isdir(name) or os.path.dirname(name) or not like:
                return "window", window, args
            ctx.fail(f"No such command {name!r}. Did you mean {like[0]}, or the project ./{name}?")
        return super().resolve_command(ctx, args)
