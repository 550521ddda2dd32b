"""The word list's notice, and the licence of everything else that the site ships."""

import json

from tiletalk import resources
from tiletalk.bridge import Session
from tiletalk.site.figures import Figure
from tiletalk.site.material import Material


def _context(_session: Session, _material: Material) -> dict[str, object]:
    return {"libraries": json.loads(resources.built("licences.json").read_bytes())}


FIGURE = Figure(_context)
