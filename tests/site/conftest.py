import pytest

from support.lexicons import lexicon_of
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.settings import read_settings
from tiletalk.talk.slides import load_talk
from tiletalk.talk.word_data import WordData


@pytest.fixture(scope="session")
def load(tmp_path_factory):
    """Reads `slide` as 1-a.md, beside some other files, and makes no pages."""
    drawer = Drawer(WordData(lambda: lexicon_of(["cat", "dog", "horse"]), HouseStyle()))

    def with_files(slide, files=(), folder=None, *, is_deck=False):
        folder = folder or tmp_path_factory.mktemp("slides")
        for name, content in {"1-a.md": slide, **dict(files)}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        slides = folder / "1-a.md" if is_deck else folder
        return load_talk(slides, drawer, read_settings(slides))

    return with_files
