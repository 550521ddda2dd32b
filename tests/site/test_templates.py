"""Templates come compiled with the package, and an edit to one is never missed."""

from tiletalk import resources
from tiletalk.drawing.templates import Loader, environment, precompiled_path


def test_a_template_is_taken_precompiled_until_it_is_edited(tmp_path):
    source = (resources.TEMPLATES / "parts" / "fresh.html").read_text("utf-8")

    def load(text):
        (tmp_path / "page.html").write_text(text, "utf-8")
        return environment().overlay(loader=Loader(tmp_path)).get_template("page.html")

    shipped, edited = load(source), load(source + "<p>{{ root }}</p>")
    assert shipped.filename == str(precompiled_path(source))
    assert edited.render(root="<") == shipped.render(root="<") + "\n<p>&lt;</p>"
