"""Everything that is shown is a figure, and a figure is a function of its inputs."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from tiletalk.drawing.inputs import Input
from tiletalk.drawing.masking import UNMASK, lexicon_for, mask_capitals
from tiletalk.drawing.templates import environment
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.work import Work
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Figure:
    """The one description that its controls, its URL and a slide's arguments all come from."""

    folder: str
    """Holds its `figure.html`, and any `figure.js` and `figure.css`. It is within the package."""
    inputs: Sequence[Input] = ()
    records: Callable[..., Any] | None = None
    """Takes the lexicon and each input's value, and gives the template its `answer`.

    It may be `Work`. A figure without it is about the site, and has the page's variables.
    """
    _: KW_ONLY
    title: str = ""
    """The heading of its embed, true for any inputs. Without one, that is its slide's title."""
    needs: Literal["words", "tiles"] | None = None
    """What the browser's Python must have open to draw it again. With None, it is drawn once."""
    eager: bool = False
    """Whether Python starts with the page, and not when the reader turns to the figure."""
    implied: Callable[[Lexicon, Mapping[str, str]], Mapping[str, str]] = lambda *_: {}
    """Takes the inputs that a slide sets, and gives any defaults that depend on those."""
    requests: Sequence[Callable[..., Any]] = ()
    """What else its script may ask of Python. Each takes the lexicon first."""
    script_data: Sequence[type] = ()
    """The TypedDicts that its template hands to its script with `json_script`."""
    stand_in: str = ""
    """The id of a chart to show where the figure cannot be, if it draws none itself."""
    is_page: bool = False
    """Whether it takes over its page's address and keys. `pages` can then name it, to give it
    `templates/NAME.html`. It has no embed, and a page that holds it is never swapped in place."""

    @property
    def name(self) -> str:
        """What slides and requests call it."""
        return self.folder.rpartition("/")[2]

    def defaults(self, lexicon: Lexicon) -> dict[str, str]:
        """Return the text of each input until someone sets it."""
        return {
            one.name: one.default(lexicon) if callable(one.default) else one.default
            for one in self.inputs
        }

    def write(self, settings: Mapping[str, object]) -> dict[str, str]:
        """Return the text of the inputs that an author has set."""
        known = {one.name: one for one in self.inputs}
        for name in settings:
            if name not in known:
                others = f"It has: {', '.join(known)}." if known else "It has none."
                raise TiletalkError(f"there is no input “{name}” to set here. {others}")
        return {name: known[name].write(value) for name, value in settings.items()}

    def read(self, lexicon: Lexicon, texts: Mapping[str, str]) -> dict[str, Any]:
        """Return the value of each input that `records` takes."""
        values = {one.name: one.read(texts[one.name], lexicon) for one in self.inputs}
        values.pop(UNMASK.name, None)
        return values

    def draw(self, lexicon: Lexicon, texts: Mapping[str, str], id_: str) -> Work[str]:
        """Make the HTML that answers some inputs in the browser, and any HTML on the way to it."""
        work = self.answer(lexicon, texts)
        while True:
            try:
                so_far = next(work)
            except StopIteration as end:
                return self.html(lexicon, texts, id_, end.value, live=True)
            is_share = isinstance(so_far, float | int)
            yield so_far if is_share else self.html(lexicon, texts, id_, so_far, live=True)

    def answer(self, lexicon: Lexicon, texts: Mapping[str, str]) -> Work[Any]:
        """Work out the records for some inputs."""
        lexicon = lexicon_for(lexicon, texts)
        answer = self.records and self.records(lexicon, **self.read(lexicon, texts))
        return (yield from answer) if isinstance(answer, Generator) else answer

    def html(
        self, lexicon: Lexicon, texts: Mapping[str, str], id_: str, answer: object, **more: Any
    ) -> str:
        """Draw some records. `id_` is unique on its page, and begins every id in the figure."""
        template = environment().get_template(f"{self.folder}/figure.html")
        fields = {one.name: one for one in self.inputs}
        more |= {"answer": answer, "fields": fields, "inputs": texts, "id": id_}
        drawn = template.render(more, tile_set=lexicon.tile_set, hides_words=bool(lexicon.hidden))
        return mask_capitals(lexicon_for(lexicon, texts), drawn, texts.values())
