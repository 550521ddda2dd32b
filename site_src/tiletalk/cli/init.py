"""`tiletalk init`: a folder from which to write a talk, and to deploy it."""

from pathlib import Path

import click

from tiletalk.cli.options import quoted
from tiletalk.errors import TiletalkError

_OF_A_NEW_REPOSITORY = (".", "README", "LICENSE")


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--blank", is_flag=True, help="Start with one slide, and not the built-in show.")
@click.option("--copy", is_flag=True, help="Copy the built-in slides, to edit them.")
def init(folder: Path, blank: bool, copy: bool) -> None:
    """Start a talk of your own in DIR: slides, settings and the files that deploy it."""
    from tiletalk.site.starter import starter_files

    if blank and copy:
        raise TiletalkError("Give --blank or --copy, and not both.")
    if folder.is_file():
        raise TiletalkError(f"{folder} is a file. A talk needs a folder.")
    files = starter_files("blank" if blank else "copied" if copy else "named")
    others = [one for one in folder.glob("*") if not one.name.startswith(_OF_A_NEW_REPOSITORY)]
    for path in [*sorted(others), *(folder / name for name in files)]:
        if path.exists():
            raise TiletalkError(f"{path} is in the way. Move it, or start in an empty folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    with (folder / ".gitignore").open("a") as ignored:  # It may be there, and ignore any wheel.
        ignored.write("\n" * bool(ignored.tell()) + "dist/\n.venv/\n!vendor/\n!vendor/*.whl\n")
    click.echo(f"Started a talk. To see your edits: tiletalk serve --slides {quoted(folder)}")
