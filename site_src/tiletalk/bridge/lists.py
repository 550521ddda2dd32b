"""Requests that give a worker its word list."""

from tiletalk.bridge import Session
from tiletalk.lexicon import parse_snapshot
from tiletalk.phrases import counted

__all__ = ["open_file", "open_snapshot"]


def open_snapshot(session: Session, data: bytes) -> None:
    """Use the site's own list."""
    session.lexicon = parse_snapshot(data)


def open_file(session: Session, name: str, data: bytes) -> dict[str, object]:
    """Use a file that the reader brought, and say what was made of it."""
    # Imported here, so that a reader who brings no list does not wait for the readers to compile.
    from tiletalk.stats.examples import examples
    from tiletalk.wordlists import lexicon_from_bytes

    session.lexicon = lexicon = lexicon_from_bytes(data, name, progress=session.progress)
    report = [f"Searching {name}: {counted(len(lexicon), 'word')}.", *lexicon.provenance.notes]
    report += [
        f"Left out {counted(group.count, 'entry', 'entries')} {group.reason}."
        for group in lexicon.provenance.left_out
    ]
    return {
        "report": " ".join(report),
        "hand": examples(lexicon).hand,
        "direction": lexicon.alphabet.direction,
        "meanings": bool(lexicon.meanings),
    }
