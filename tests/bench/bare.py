"""The yardstick: a bare discord.py bot that answers every interaction with a message, or an edit of one."""

import sys

import discord

from tests.loopback.launcher import aim_at_loopback

if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    client = discord.Client(intents=discord.Intents(guilds=True))

    @client.event
    async def on_interaction(interaction):
        view = discord.ui.LayoutView(timeout=None).add_item(discord.ui.TextDisplay("Tapped."))
        view.add_item(discord.ui.ActionRow(discord.ui.Button(label="Again", custom_id="again"))).stop()
        if interaction.message:
            await interaction.response.edit_message(view=view)
        else:
            await interaction.response.send_message(view=view, ephemeral=True)

    client.run("a-made-up.token")
