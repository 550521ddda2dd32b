import pytest

from support.command import tiletalk
from tiletalk import TiletalkError, resources
from tiletalk.sources import Source
from tiletalk.talk.settings import Theme, read_settings


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "tiletalk.toml").write_bytes(text.encode(encoding))
        return read_settings(tmp_path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_setting_is_read(read, tmp_path, encoding):
    (tmp_path / "club.csv").touch()
    lines = [
        *('format = 2', 'title = "Café words"', 'author = "Zoë"', 'lang = "pt-BR"'),
        *('words = "club.csv"', "column = 2", "no_names = true", 'categories = ["old"]'),
        *('base_url = "https://example.org/talk"', 'pages = ["charts"]'),
        *("[theme]", 'accent = "#C0F"', 'logo = "logo.SVG"', 'css = "club.css"'),
    ]  # fmt: skip
    settings = read("\r\n".join(lines), encoding)
    assert (settings.title, settings.author, settings.lang) == ("Café words", "Zoë", "pt-BR")
    assert (settings.base_url, settings.pages) == ("https://example.org/talk/", ["charts"])
    assert settings.theme == Theme("#cc00ff", "logo.SVG", "club.css")
    words = str(tmp_path / "club.csv")
    assert settings.word_list == Source(words, column="2", no_names=True, categories=("old",))


def test_the_eowl_is_a_name_and_not_a_path(read):
    assert read('words = "eowl"').word_list.is_built_in


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('titel = "x"', "no setting “titel”. Did you mean “title”"),
        ('Base-URL = "x"', "Did you mean “base_url”"),
        ('zzz = "x"', "There are: format, title"),
        ('[theme]\n# accnt = 1\naccnt = "#000"', "line 3: .*Did you mean “accent”"),
        ('accent = "#000"', r"“accent” belongs under \[theme\]"),
        ('[theme]\ntitle = "x"', r"“title” belongs above \[theme\]"),
        ('theme = "dark"', "theme must be a section"),
        ("title = 2024", "title must be one line of text in quotes"),
        ('\ntitle = “Mine”', "not TOML.*line 2.*straight quotes"),
        ('format = 3\nnew = "x"', "format must be 1 or 2.*not 3"),
        ("format = true", "format must be 1 or 2"),
        ('pages = "play"', "pages must be a list"),
        ('pages = ["handouts"]', "pages must be a list of any of .*handout.*handouts"),
        ('title = "A"\nlang = "English"', "line 2: lang must be a language's code"),
        ('[theme]\naccent = "red;}body{"', "accent must be a colour in hex"),
        ('[theme]\nlogo = "10-notes.md"', "logo must be a picture"),
        ('[theme]\npalette = ["#fff", "red"]', "line 2: palette must be a list of .* colours"),
        ('[theme]\nfont = "Georgia"', "line 2: font must be a WOFF2"),
        ('[theme]\nfont = "gone.ttf"', "line 2: there is no file gone.ttf"),
        ('[theme]\nfont = "../out.ttf"', "line 2: ../out.ttf leads outside"),
        ('[theme]\nfont = "cut.woff"', "line 2: that file is damaged"),
        ('words = "gone.csv"', "words names “gone.csv”, which is not in"),
        ('words = "lists\\new.csv"', "write / and not"),
        ("max_length = 1", "max_length must be a number from 2"),
        ('base_url = "example.org"', "does not start with https"),
        (f'title = "{"x" * 301}"', "title must be .*up to 300"),
        ("#" * 100_001, "past the limit of 100,000 bytes"),
        ("a = " + "[" * 5_000, "not TOML"),
    ],
    ids=lambda value: value[:20],
)  # fmt: skip
def test_a_mistake_is_named(read, tmp_path, text, message):
    (tmp_path / "cut.woff").write_bytes(resources.built("dosis.woff").read_bytes()[:5_000])
    with pytest.raises(TiletalkError, match=f"tiletalk.toml.*{message}"):
        read(text)


def test_a_flag_overrides_the_file_which_is_found_in_the_working_folder(tmp_path):
    (tmp_path / "club.csv").write_text("horse,cat\nmouse,dog\nsheep,elk\n")
    (tmp_path / "other.txt").write_text("owl\n")
    (tmp_path / "1-a.md").write_text("---\ntitle: A\n---\n{{ facts.word_count }} words")
    (tmp_path / "tiletalk.toml").write_text(
        'words = "club.csv"\ncolumn = "all"\nbase_url = "https://a.example/"\npages = []'
    )

    def built(*flags):
        assert tiletalk("build", *flags, cwd=tmp_path).returncode == 0
        return (tmp_path / "dist" / "index.html").read_text("utf-8")

    page = built("--max-length", "3")
    assert "<p>3 words" in page
    assert "https://a.example/" in page
    page = built("--words", "other.txt", "--base-url", "https://b.example/")
    assert "<p>1 words" in page
    assert "https://a.example/" not in page
