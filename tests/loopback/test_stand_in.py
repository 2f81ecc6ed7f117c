"""The stand-in refuses what Discord would. Otherwise the tests that rest on it prove nothing."""

import pytest

from tests.loopback.discord import Discord
from tests.loopback.interactions import DEADLINE, Interaction
from tests.loopback.limits import V2
from tests.loopback.messages import Message, pictures_of
from tests.loopback.wire import File, Rejected, Request

TEXT = {"type": 10, "content": "Hello <@7>"}


def row(buttons=1, **fields):
    return {
        "type": 1,
        "components": [{"type": 2, "label": "A", "custom_id": str(n)} | fields for n in range(buttons)],
    }


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({}, "empty"),
        ({"content": "a" * 2001}, "2000"),
        ({"content": "a", "flags": V2, "components": [TEXT]}, "content or embeds"),
        ({"components": [TEXT]}, "without IS_COMPONENTS_V2"),
        ({"flags": V2, "components": [TEXT] * 41}, "40 components"),
        ({"components": [row(6)]}, "wrong shape"),
        ({"components": [row(), row()]}, "repeated custom_id"),
        ({"components": [row(custom_id="a" * 101)]}, "custom_id over"),
        ({"components": [row(emoji={"name": "★"})]}, "emoji"),
        ({"flags": V2, "components": [{"type": 13, "file": {"url": "attachment://a"}}]}, "not among"),
    ],
)
def test_a_bad_message_is_refused(body, why):
    with pytest.raises(Rejected, match=why):
        Message(1).write(body, {})


def test_an_edit_keeps_the_files_that_it_lists_or_all_if_it_has_no_list():
    message = Message(1).write({"content": "a"}, {"0": File("a.png", 1), "1": File("b.png", 1)})
    first, second = pictures_of(message)
    assert pictures_of(message.write({"content": "b"}, {})) == [first, second]
    assert pictures_of(message.write({"attachments": [{"id": second}]}, {})) == [second]


@pytest.mark.parametrize(
    ("body", "push"),
    [
        ({"content": "Hello <@7>"}, "Hello @P7"),
        ({"flags": V2, "components": [TEXT]}, ""),
        ({"content": "Hello <@7>", "allowed_mentions": {"parse": []}}, None),
    ],
)
def test_a_push_shows_only_content(body, push):
    (message := Message(1).write(body, {})).announce(body)
    assert message.push == push


def test_an_interaction_takes_one_response_and_only_in_time():
    interactions, defer = Discord().interactions, Request("POST", [], {"type": 5}, {})
    interactions._open.update(prompt=Interaction(1, None), late=Interaction(1, None))
    interactions._open["late"].began -= DEADLINE
    interactions.respond("prompt", defer)
    for number, code in (("prompt", 40060), ("late", 10062)):
        with pytest.raises(Rejected) as refusal:
            interactions.respond(number, defer)
        assert refusal.value.code == code
