"""What a moderator may ask for, but would harm a game or a server."""

from bot.sessions.model.table import Pause


async def test_a_seat_is_not_given_to_a_bot(club, pair):
    robot, before = club.guild.add_member(club.env.create_user("Robot", bot=True)), club.stored()
    reply = await club.slash(club.mod, "mod replace", player=pair[0], substitute=robot)
    assert "A bot cannot take a seat" in reply.text
    assert club.stored() == before


async def test_the_role_that_everyone_has_does_not_become_the_moderators(club):
    reply = await club.slash(club.mod, "mod settings", moderator_role=club.guild.default_role)
    assert "That role is everyone's" in reply.text
    assert (await club.env.bot.gate.store.servers.settings(club.guild.id)).moderator_role is None


async def test_a_game_is_not_resumed_in_a_channel_that_is_gone(club, pair):
    other = club.guild.create_text_channel("other")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert "`/mod move`" in (await club.slash(club.mod, "mod resume", channel=other, game="1")).text
    assert (await club.table()).pause is Pause.CHANNEL_GONE
