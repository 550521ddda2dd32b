"""A chart of your own. A slide shows it with {{ chart("vowels.py") }}."""

from collections import Counter

import altair as alt

VOWELS = "aeiou"


def chart(lexicon):
    """Return an Altair chart. `lexicon` yields its words and has `find`, `describe` and `tiles`."""
    counts = Counter(sum(map(word.count, VOWELS)) for word in lexicon)
    rows = [{"vowels": vowels, "words": words} for vowels, words in sorted(counts.items())]
    usual, words = counts.most_common(1)[0]
    return (
        alt.Chart(
            alt.Data(values=rows),
            title="How many vowels does a word have?",
            description=f"The commonest number is {usual}, in {words / len(lexicon):.0%} of words.",
        )
        .mark_bar(tooltip=True)
        .encode(
            alt.X("vowels:O", title=f"Vowels ({', '.join(VOWELS.upper())})").axis(labelAngle=0),
            alt.Y("words:Q", title="Words"),
        )
    )
