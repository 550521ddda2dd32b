"""`tiletalk init`: a folder from which to write a talk, and to deploy it."""

from pathlib import Path

import click

from tiletalk.cli.options import quoted
from tiletalk.errors import TiletalkError

_OF_A_NEW_REPOSITORY = {".git", ".venv", "README.md", "LICENSE"}


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--blank", is_flag=True, help="Start with one slide, and not the built-in show.")
def init(folder: Path, blank: bool) -> None:
    """Start a talk of your own in DIR: slides, settings and the files that deploy it."""
    from tiletalk.site.starter import installed_pin, starter_files

    if folder.is_file() or {path.name for path in folder.glob("*")} - _OF_A_NEW_REPOSITORY:
        raise TiletalkError(f"{folder} is there already, and is not an empty folder.")
    pin = installed_pin()
    for name, content in starter_files(pin, blank=blank).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    click.echo(f"Started a talk. To see your edits: tiletalk serve --slides {quoted(folder)}")
    if pin.problem:
        line = f"the last line of {folder / 'requirements.txt'}"
        click.echo(f"Warning: Before you deploy, change {line}: {pin.problem}", err=True)
