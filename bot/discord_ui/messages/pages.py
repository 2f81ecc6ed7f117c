"""Long text in pages that a phone can scroll and Discord accepts."""

from collections.abc import Iterator, Sequence

from bot.games.interface import Section

_CHARACTERS = 1500  # of a page; under half of Discord's limit, even if it counts each as two


def in_pages(sections: Sequence[Section]) -> list[list[Section]]:
    """A section is parted only if no page would hold it, and likewise an item."""
    pages: list[list[Section]] = []
    for part in (part for section in sections for part in _parts(section)):
        if not pages or sum(map(_size, (*pages[-1], part))) > _CHARACTERS:
            pages.append([])
        pages[-1].append(part)
    return pages


def _parts(section: Section) -> Iterator[Section]:
    part = Section(section.title, [])
    for item in filter(None, section.items):
        for piece in item.split("\n") if len(item) > _CHARACTERS else [item]:
            if part.items and _size(part) + len(piece) >= _CHARACTERS:
                yield part
                part = Section(section.title, [])
            part.items.append(piece)
    if part.items:
        yield part


def _size(section: Section) -> int:
    return len(section.title) + sum(len(item) + 1 for item in section.items)
