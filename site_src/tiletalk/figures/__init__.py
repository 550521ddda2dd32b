"""One folder for each subject of the show. A folder has only those of these files that it needs.

numbers.py     counts things: records, and no sentences. Slides see its `facts` as `facts.NAME`
sentences.txt  what is said of those records outside the HTML, such as a chart's title
plots.py       the records as the rows of charts
chart.py       the charts' specs, in Altair, and their `IDS`. It runs only in a build
figure.py      the `FIGURE`: its inputs, and the function from those to its records
figure.html    draws the records, for the first page and for every later answer
figure.js      any behaviour beyond "a control changed, so draw again"
figure.css     its styles
"""
