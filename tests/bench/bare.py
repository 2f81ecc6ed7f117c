"""The yardstick: a bare discord.py bot. It sends what a tap or a turn must, and keeps and draws nothing."""

import sys
from io import BytesIO
from random import Random

import discord
from discord import ui

from tests.loopback.launcher import aim_at_loopback

BOARD = Random(0).randbytes(114_000)  # as large as one of Amsterdam


def view_of(text, *items):
    view = ui.LayoutView(timeout=None).add_item(ui.TextDisplay(text))
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def button(label, control):
    return ui.ActionRow(ui.Button(label=label, custom_id=control))


def with_board(text, control):
    file = discord.File(BytesIO(BOARD), "board.png")
    gallery = ui.MediaGallery(discord.MediaGalleryItem(file))
    return view_of(text, gallery, button("Draw from deck", control)), [file]


async def turn(interaction, control):
    """Two panels with a board, a confirmation, a post with a board, and the folding of a post."""
    if control.startswith("play"):
        view, files = with_board("Your turn.", "first")
        await interaction.response.send_message(view=view, files=files, ephemeral=True)
    elif control == "first":
        view, files = with_board("One more.", "second")
        await interaction.response.edit_message(view=view, attachments=files)
    else:
        await interaction.response.edit_message(view=view_of("Done."), attachments=[])
        view, files = with_board(f"{interaction.user.mention}, it is your turn.", "play")
        post = await interaction.channel.send(view=view, files=files)
        await post.edit(view=view_of("Folded."), attachments=[])


if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    mentions = discord.AllowedMentions(users=True)
    client = discord.Client(intents=discord.Intents(guilds=True), allowed_mentions=mentions)

    @client.event
    async def on_interaction(interaction):
        control, view = interaction.data.get("custom_id"), view_of("Tapped.", button("Again", "again"))
        if control is None:
            await interaction.response.send_message(view=view, ephemeral=True)
        elif control == "again":
            await interaction.response.edit_message(view=view)
        else:
            await turn(interaction, control)

    client.run("a-made-up.token")
