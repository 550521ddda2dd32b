import json

import pytest

from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.sources import Source, load_lexicon
from tiletalk.talk.charts import load_own_chart
from tiletalk.talk.folder import Folder


@pytest.fixture(scope="session")
def pets(tiny_list):
    return load_lexicon(Source(str(tiny_list)))


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.fixture
def draw(folder, pets):
    """Takes a spec, its text or a Python file's, and any other files by name."""

    def with_files(spec, files=(), name="c.vl.json", lexicon=pets):
        text = spec if isinstance(spec, str) else json.dumps(spec)
        for file, content in {name: text, **dict(files)}.items():
            data = content if isinstance(content, bytes) else content.encode()
            (folder.path / file).write_bytes(data)
        return load_own_chart(folder, name, lexicon, HouseStyle())

    return with_files
