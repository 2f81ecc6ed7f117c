"""The stand-in refuses what Discord would. Otherwise the tests that rest on it prove nothing."""

import json

import aiohttp
import pytest

from tests.loopback.discord import Discord
from tests.loopback.gateway import COMMANDS_A_MINUTE
from tests.loopback.interactions import DEADLINE, Interaction
from tests.loopback.limits import V2
from tests.loopback.messages import Message, pictures_of
from tests.loopback.rates import Rates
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


def test_the_sixth_message_in_a_channel_and_the_fifty_first_request_are_refused():
    rates = Rates(enforced=True)
    channels = [1] * 6 + list(range(2, 47))
    answers = [rates.admit(Request("POST", ["channels", str(n), "messages"], {}, {})) for n in channels]
    assert [headers["X-RateLimit-Remaining"] for _, headers in answers[:6]] == list("432100")
    refused = {n: answer for n, (answer, _) in enumerate(answers, 1) if answer is not None}
    assert {n: answer.headers["X-RateLimit-Scope"] for n, answer in refused.items()} == {
        6: "user",
        51: "global",
    }
    assert json.loads(refused[51].body.decode())["global"]


async def test_the_gateway_finds_members_by_id_and_closes_on_too_many_commands():
    async with Discord() as discord, aiohttp.ClientSession() as session:
        discord.channels.left.add((guild := discord.guilds[0], 8))
        socket = await session.ws_connect(discord.gateway.url)
        await socket.send_json({"op": 2, "d": {}})
        for _ in range(COMMANDS_A_MINUTE):
            await socket.send_json({"op": 8, "d": {"guild_id": guild, "user_ids": [7, 8], "nonce": "n"}})
        events = [frame.json() async for frame in socket]
    first, *others = (event["d"] for event in events if event.get("t") == "GUILD_MEMBERS_CHUNK")
    assert ([each["user"]["id"] for each in first["members"]], first["not_found"], first["nonce"]) == (
        ["7"],
        ["8"],
        "n",
    )
    assert (len(others), socket.close_code) == (COMMANDS_A_MINUTE - 2, 4008)
