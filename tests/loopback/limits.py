"""What Discord's documentation says that it refuses in a message or a command."""

import regex

from tests.loopback.wire import Rejected, require

EPHEMERAL, LOADING, V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, LIST, TEXT, GALLERY, FILE = 1, 2, 3, 10, 12, 13
LARGEST_FILE = 10 << 20

_PICTOGRAPH = r"(?:\p{Emoji_Presentation}|(?=\p{Emoji})\p{Extended_Pictographic})\ufe0f?\p{Emoji_Modifier}?"
_EMOJI = regex.compile(
    rf"\p{{Regional_Indicator}}{{2}}|[0-9#*]\ufe0f?\u20e3|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*"
)


def flat(components):
    for component in components:
        yield component
        yield from flat(component.get("components", ()))


def check_message(message, unknown_emoji=()):
    every = list(flat(message["components"]))
    if message["flags"] & V2:
        require(not message["content"] and not message["embeds"], "content or embeds with IS_COMPONENTS_V2")
        require(len(every) <= 40, "over 40 components")
        require(sum(len(c["content"]) for c in every if c["type"] == TEXT) <= 4000, "over 4000 characters")
    else:
        require(len(message["content"]) <= 2000, "content over 2000 characters")
        require(all(c["type"] == ROW for c in message["components"]), "a layout without IS_COMPONENTS_V2")
        require(len(message["components"]) <= 5, "over 5 rows")
    if not (every or message["content"] or message["embeds"] or message.files):
        raise Rejected(50006)
    require(len(message.files) <= 10, "over 10 files")
    require(all(len(file["description"] or "") <= 1024 for file in message.files), "alt text over 1024")
    if any(file["size"] > LARGEST_FILE for file in message.files):
        raise Rejected(40005)
    for key in ("custom_id", "id"):
        given = [component[key] for component in every if component.get(key)]
        require(len(given) == len(set(given)), f"a repeated {key}")
    for component in every:
        _check_component(component)
        for each in (component, *component.get("options", ())):
            if emoji := each.get("emoji"):
                name = emoji["name"]
                require(_EMOJI.fullmatch(name) and name not in unknown_emoji, "Invalid emoji")


def _check_component(component):
    kind = component["type"]
    require(0 <= component.get("id", 0) < 1 << 31, "an id over 32 bits")
    if kind == ROW:
        kinds = [child["type"] for child in component["components"]]
        require(kinds == [LIST] or (set(kinds) == {BUTTON} and len(kinds) <= 5), "a row of the wrong shape")
    elif kind == BUTTON:
        require(component.get("label") or component.get("emoji"), "a blank button")
        require(len(component.get("label") or "") <= 80, "a label over 80")
        require("url" in component or 1 <= len(component["custom_id"]) <= 100, "a custom_id over 100")
    elif kind == LIST:
        options = component["options"]
        require(1 <= len(component["custom_id"]) <= 100, "a custom_id over 100")
        require(len(component.get("placeholder") or "") <= 150, "a placeholder over 150")
        require(component.get("max_values", 1) <= len(options) <= 25, "too few or too many options")
        require(len({option["value"] for option in options}) == len(options), "a repeated value")
        for option in options:
            require(all(1 <= len(option[key]) <= 100 for key in ("label", "value")), "an option over 100")
            require(len(option.get("description") or "") <= 100, "a description over 100")
    elif kind == TEXT:
        require(component["content"].strip(), "empty text")
    elif kind == GALLERY:
        require(1 <= len(component["items"]) <= 10, "too few or too many pictures")


def check_choices(choices):
    require(len(choices) <= 25, "over 25 choices")
    texts = (str(choice[key]) for choice in choices for key in ("name", "value"))
    require(all(1 <= len(text) <= 100 for text in texts), "a choice over 100")


def check_command(command):
    """Or a subcommand, or an option."""
    name, options = command["name"], command.get("options", [])
    require(regex.fullmatch(r"[-_'\p{L}\p{N}]{1,32}", name) and name == name.lower(), f"the name {name}")
    texts = [command["description"], *command.get("description_localizations", {}).values()]
    for choice in command.get("choices", ()):
        texts += [choice["name"], *choice.get("name_localizations", {}).values()]
    require(all(1 <= len(text) <= 100 for text in texts), f"the description or a choice of {name}")
    require(max(len(options), len(command.get("choices", ()))) <= 25, f"over 25 options or choices in {name}")
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), f"a required option after an optional one in {name}")
    for option in options:
        check_command(option)
