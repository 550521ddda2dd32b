"""A game's board and its tiles, drawn for any figure. `board.html` is the only drawing.

To draw, give `records.view_of(rules, board, …)` to the macro `board`. It shows a flat board, or one
slice of a cube with the menus that turn it. The macros `tile` and `tile_name` draw
and name a `Face` anywhere else, such as on a rack. The figure's styles import `board.css`.

To make a whole board or slice answer to keys and a pointer, give `new BoardView(holder, …)` of
`board.js` an element that lasts, with the macro's HTML inside it. Then:

- After morphing new HTML into the holder, call `refresh()`.
- `onSlice` says that the reader has turned a cube. `board.slice` has changed already, so that the
  next key means the right square. Draw again with `board.slice.cut` as the `cut` of `view_of`.
- What cannot wait for Python, such as a cursor or a tile in the hand, goes on with `overlay()`,
  which outlasts `refresh()`. Its tiles are copies of ones that the macro `tile` drew.
"""
