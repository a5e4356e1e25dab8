"""Telegram's HTML parse mode: markup in, plain text and entities out. Offsets and lengths count UTF-16 units."""

import re

from bot.playground.api.errors import ApiError, Json, bad_request

MOST_ENTITIES = 100

_TAG_TYPES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
}
_ATTRIBUTE = re.compile(r"""\s+([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(/?)([^\s>]*)((?:{_ATTRIBUTE.pattern})*)\s*>")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_AUTOMATIC = re.compile(
    r"(?P<url>https?://[^\s<>]*[^\s<>.,;:!?)»])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}+(?:@[A-Za-z0-9_]{3,32}+|(?!@)))(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})"
)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parse_text(source: str, parse_mode: str = "") -> tuple[str, list[Json]]:
    """The text as people see it: without markup or outer white space, with commands and links marked."""
    if parse_mode.lower() not in ("", "html"):
        raise bad_request("unsupported parse_mode: this server speaks HTML only")
    text, entities = _parse_html(source) if parse_mode else (source, [])
    text, entities = _trim(text, entities)
    entities = entities[:MOST_ENTITIES]  # Telegram drops the rest without a word.
    entities += _find_automatic(text, entities)
    return text, sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))


def _parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    unclosed: list[tuple[str, Json]] = []
    position = offset = 0
    while True:
        start = source.find("<", position)
        piece = _unescape(source[position:] if start < 0 else source[position:start])
        pieces.append(piece)
        offset += utf16_length(piece)
        if start < 0:
            break
        tag = _TAG.match(source, start)
        if tag is None:
            raise _unparsable("Unclosed start tag", source, start)
        name = tag[2].lower()
        if not tag[1]:
            if name not in _TAG_TYPES:
                raise _unparsable(f'Unsupported start tag "{name}"', source, start)
            entity = _open_entity(name, tag[3]) | {"offset": offset}
            unclosed.append((name, entity))
            entities.append(entity)
        elif not unclosed:
            raise _unparsable("Unexpected end tag", source, start)
        else:
            expected, entity = unclosed.pop()
            if name not in (expected, ""):
                raise _unparsable(f'Unmatched end tag, expected "</{expected}>", found "</{name}>"', source, start)
            entity["length"] = offset - entity["offset"]
        position = tag.end()
    if unclosed:
        raise bad_request(f"can't parse entities: Can't find end tag corresponding to start tag \"{unclosed[-1][0]}\"")
    return "".join(pieces), entities


def _open_entity(name: str, attribute_text: str) -> Json:
    attributes = {key.lower(): _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(attribute_text)}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise bad_request('can\'t parse entities: Tag "span" must have class "tg-spoiler"')
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    if name == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if name == "tg-emoji":
        if not attributes.get("emoji-id", "").isdecimal():
            raise bad_request("can't parse entities: Invalid custom emoji identifier specified")
        return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
    return {"type": _TAG_TYPES[name]}


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_referenced_character, text) if "&" in text else text


def _referenced_character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise bad_request("can't parse entities: Text contains invalid Unicode characters")
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _unparsable(reason: str, source: str, position: int) -> ApiError:
    return bad_request(f"can't parse entities: {reason} at byte offset {len(source[:position].encode())}")


def _trim(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    cut = len(text) - len(text.lstrip())
    text = text.strip()
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start, end = max(entity["offset"] - cut, 0), min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    return text, kept


def _find_automatic(text: str, entities: list[Json]) -> list[Json]:
    if "/" not in text and "@" not in text:
        return []
    opaque = [entity for entity in entities if entity["type"] in ("code", "pre", "text_link")]
    found = []
    for match in _AUTOMATIC.finditer(text):
        offset = utf16_length(text[: match.start()])
        if not any(entity["offset"] <= offset < entity["offset"] + entity["length"] for entity in opaque):
            found.append({"type": match.lastgroup, "offset": offset, "length": utf16_length(match[0])})
    return found
