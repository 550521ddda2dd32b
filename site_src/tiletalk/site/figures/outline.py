"""What the reader can do on each slide, from the slides' front matter."""

from tiletalk.site.figures import Figure

FIGURE = Figure(lambda _session, _material: {})
