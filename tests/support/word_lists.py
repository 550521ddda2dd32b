"""Writes word lists as people and programs save them."""

import base64
import io
from itertools import cycle
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from tiletalk.engine.wordlists import Options
from tiletalk.engine.wordlists.archives import File
from tiletalk.engine.wordlists.reader import read_files

EQUATIONS = """\
[Header]
Letters=⁼,1,2,3,+,-,.,>
Values=0,1,2,3,4,4,8,10
Counts=18,10,8,7,4,4,3,1
[Categories]
1=Decimals
[Words]
2+1⁼3=a sum; an easy one
3>1
-1+3⁼2
1.1+1.2⁼2.3=;1
"""


def read(content, name="list.txt", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_files([File(name, data)], name, Options(**options))


def left_out(word_list):
    return {group.reason: group.count for group in word_list.provenance.left_out}


def notes(word_list):
    """Every note but the last, which says how the tiles were chosen."""
    return " ".join(word_list.provenance.notes[:-1])


def meanings(word_list):
    spell = word_list.tile_set.alphabet.spell
    return {spell(word): meaning for word, meaning in word_list.meanings.items()}


def zipped(files, method=ZIP_DEFLATED):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(*sheets):
    book, buffer = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def keyed(line, key, version=4):
    pad = cycle((key if version == 4 else key[1:] + key[0]).encode())
    return base64.b64encode(bytes(byte ^ next(pad) for byte in line.encode())).decode()
