"""The step `extract`: the records of one page, or of one page after another.

`extract` and `read` take tables from the page's DOM: HTML tables and ARIA tables and grids, in frames and open shadow
roots too.

- A cell that spans rows or columns stands in each of them. Headers of several rows are joined: "Price" above "Net" is
  the column "Price Net". If no row is marked as the header, the first is.
- Hidden rows, empty rows, repeated headers, the footer, and a row that is one cell across the table are no records.
- An empty cell gives an empty text. A field gives its value, a checkbox `on` or `off`, and a picture alone its `alt`
  text.
- If no table fits and there is no `from`, repeated blocks are read. At least one must have every field. A block that
  has only some gets empty texts for the rest, unless it has no more than a name or a link.

Without `next`, the way on is a link or button labelled "Next", "Next page", "Go to next page", "Load more", "Show more"
or with an arrow such as "›", or else the next number of a pager. Each turn is a live step. Reading ends when that
control is gone or disabled, or the records stay the same. Rows that "Load more" leaves in place are read once.

A part of a table is never returned for the whole. The step fails if there is a next page and no `pages`, if the pages
go round in a circle, or if a page is too large to read. It fails if the page says that there are more records ("1 to 10
of 57", or `aria-rowcount` in a grid that draws only what is in sight) and has no way to them, or if a grid may have a
column out of sight. Give a number of `pages` to accept a part.
"""

from collections.abc import Callable, Sequence

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.pager import says_there_is_more
from parser_agent.flows.model import StepFailed
from parser_agent.flows.reading import Record, records_of, records_of_cards, table_with
from parser_agent.flows.surface import Surface
from parser_agent.support.limits import TABLE_PAGES


def extract(
    surface: Surface,
    fields: Sequence[str],
    title: str,
    pages: int | str | None,
    find_next: Callable[[Observation, int], Target | None],
    act: Callable[[Action], object],
) -> tuple[list[Record], str]:
    """With the language that they are written in. `pages` is a number, `all`, or None if the flow does not say."""
    records, earlier, turn = list[Record](), list[list[Record]](), 0
    while True:
        found, language, missing = _on_this_page(surface, fields, title)
        if earlier and found == earlier[-1]:
            break  # a pager's last button may stay, and do nothing
        if found in earlier:
            raise StepFailed(
                f"page {turn + 1} of the table is page {earlier.index(found) + 1} again: give a number of `pages`"
            )
        # A button that loads more keeps the rows that were there.
        records += found[len(earlier[-1]) :] if earlier and found[: len(earlier[-1])] == earlier[-1] else found
        earlier, turn, further = [*earlier, found], turn + 1, find_next(surface.page, turn)
        if further and pages is None:
            raise StepFailed(
                f"{further} may lead to more records: give `pages: all`, or `pages: 1` for this page alone"
            )
        if further is None and pages in (None, "all") and (words := says_there_is_more(surface.page, len(found))):
            raise StepFailed(f'the page says "{words}", and no way to the rest was found: give `next`, or `pages: 1`')
        if further is None and missing and pages in (None, "all") and len(records) < len(found) + missing:
            raise StepFailed(f"the table says that it has {len(found) + missing} rows, and shows {len(records)}")
        if further is None or pages in (None, turn):
            break
        if turn == TABLE_PAGES:
            raise StepFailed(f"the table has more than the limit of {TABLE_PAGES:,} pages")
        act(Action("click", further))
    return records, language


def _on_this_page(surface: Surface, fields: Sequence[str], title: str) -> tuple[list[Record], str, int]:
    if surface.page.cut:
        raise StepFailed(f"the records may not all be read, because {surface.page.cut}")
    tables = surface.tables()
    if table := table_with(tables, fields, title):
        return records_of(table, fields), table.language, table.missing_rows
    for table in tables:
        if table.missing_columns and any(table_with([table], [field], title) for field in fields):
            drawn = ", ".join(filter(None, table.columns))
            raise StepFailed(
                f"the grid draws only {drawn}, and has {table.missing_columns} more columns: `scroll` to them first"
            )
    if title:
        raise StepFailed(f'the page has no table titled "{title}" with {", ".join(fields)}')
    return records_of_cards(surface.page, fields), surface.language(), 0
