"""Reading lists, building graphs and building sites."""

import os
import random
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from bench.timing import interleave, report, report_pair, spread, timed
from tiletalk import read_word_list, resources
from tiletalk.engine.lexicon import Lexicon, build_gaddag

ROUNDS = 3

# A process inherits its parent's peak, so the parent must be smaller than this benchmark.
_PRINT_PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


class Builder:
    """Runs the real command in a scratch folder, and notes the peak memory of cold builds."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.cache = scratch / "cache"
        self.peak: dict[str, int] = defaultdict(int)

    def run(self, command: str, words: str | Path, *others: str | Path, cold: bool = False) -> None:
        """Run a command on a list, with an empty cache if `cold`."""
        if cold:
            self.cache = Path(mkdtemp(dir=self.scratch))
        launcher = [sys.executable, "-c", _PRINT_PEAK] if cold else []
        output = subprocess.check_output(
            [*launcher, sys.executable, "-m", "tiletalk", command, "--words", words, *others],
            cwd=self.scratch,
            env=os.environ | {"TILETALK_CACHE": str(self.cache)},
            stderr=subprocess.DEVNULL,
        )
        if cold:
            megabytes = int(output) * (1 if sys.platform == "darwin" else 1024) // 10**6
            self.peak[str(words)] = max(self.peak[str(words)], megabytes)


def graph(lexicon: Lexicon) -> None:
    """Our minimal GADDAG, against a C library's that is not minimised."""
    import gaddag

    words, texts = lexicon.words, [lexicon.alphabet.spell(word) for word in lexicon.words]
    times = interleave(range(7), lambda _: build_gaddag(words, 26), lambda _: gaddag.GADDAG(texts))
    report_pair("Building the GADDAG, against PyPI's GADDAG", *times)


def rebuilds(builder: Builder) -> None:
    """A cold build, a build after one slide is edited, and a query from the cache."""
    slides = shutil.copytree(resources.SLIDES, builder.scratch / "slides")
    slide = next(slides.glob("*-dawg.md"))

    def edit(_: int) -> None:
        slide.write_text(slide.read_text("utf-8").replace("title: ", "title: A ", 1), "utf-8")
        builder.run("build", "eowl", "--slides", slides)

    cold, edited, found = interleave(
        range(ROUNDS),
        lambda _: builder.run("build", "eowl", "--slides", slides, cold=True),
        edit,
        lambda _: builder.run("find", "eowl", "hand", "aeinrst"),
    )
    report("A cold build", spread(cold), f"{builder.peak['eowl']} MB")
    report_pair("A rebuild, against a cold build", edited, cold)
    report("A second find", spread(found))


def python_chart(builder: Builder) -> None:
    """In a talk that `init` made, a build after a slide or its Python chart is edited."""
    talk = builder.scratch / "talk"
    subprocess.run(
        [sys.executable, "-m", "tiletalk", "init", talk], check=True, capture_output=True
    )

    def build(*, cold: bool = False) -> None:
        builder.run("build", "eowl", "--slides", talk, cold=cold)

    def edit(file: Path, old: str, new: str) -> None:
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new), "utf-8")
        build()

    cold, slide, chart = interleave(
        range(ROUNDS),
        lambda _: build(cold=True),
        lambda _: edit(next(talk.glob("*-vowels.md")), "Edit it", "Edit it,"),
        lambda _: edit(talk / "vowels.py", 'title="Words', 'title="Words.'),
    )
    report_pair("A rebuild after editing its slide, against a cold build", slide, cold)
    report_pair("A rebuild after editing a Python chart, against a cold build", chart, cold)


def exports(builder: Builder) -> None:
    """The whole show as a file, once it has been built."""
    builder.run("build", "eowl")
    for file in (builder.scratch / "talk.pdf", builder.scratch / "talk.pptx"):
        seconds = timed(partial(builder.run, "export", "eowl", file))
        report(f"Exporting {file.name}", f"{seconds:.0f} s", f"{file.stat().st_size / 1e6:.1f} MB")


def large_lists(builder: Builder, lexicon: Lexicon, catalan: Path) -> None:
    """A list of ten times the size, and the largest real dictionary."""
    words = word_like([lexicon.alphabet.spell(word) for word in lexicon.words], 10 * len(lexicon))
    path = builder.scratch / "large.txt"
    path.write_text("\n".join(words))
    table = builder.scratch / "large.csv"
    table.write_text("".join(f'{word},"a made-up word, {word}"\n' for word in words))
    times = interleave(
        range(ROUNDS), lambda _: read_word_list(path), lambda _: read_word_list(table)
    )
    for what, seconds in zip(("words", "CSV with meanings"), times, strict=True):
        report(
            f"Reading a million lines of {what}", spread([s * 1e6 / len(words) for s in seconds])
        )

    large, usual = interleave(
        range(ROUNDS),
        lambda _: builder.run("build", path, cold=True),
        lambda _: builder.run("build", "eowl", cold=True),
    )
    report_pair("A site of ten times the words, against the EOWL", large, usual)
    report("  its peak memory", f"{builder.peak[str(path)]} MB")
    once = timed(lambda: builder.run("build", catalan, cold=True))
    report("The Catalan site", f"{once:.0f} s", f"{builder.peak[str(catalan)]} MB")


def word_like(words: list[str], count: int) -> list[str]:
    """Make up distinct words, each letter as likely after the last three as it is in `words`."""
    following = defaultdict(list)
    for word in words:
        padded = f"^^^{word}$"
        for at in range(len(word) + 1):
            following[padded[at : at + 3]].append(padded[at + 3])
    chance, longest = random.Random(1), max(map(len, words))
    made: dict[str, None] = {}
    while len(made) < count:
        word = "^^^"
        while (letter := chance.choice(following[word[-3:]])) != "$":
            word += letter
        if 2 <= len(word) - 3 <= longest:
            made[word[3:]] = None
    return list(made)
