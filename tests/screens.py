"""Screenshots of messages as a browser shows them, for looking at by eye."""

from io import BytesIO

from PIL import Image
from playwright.async_api import async_playwright, expect

from bot.cli.demo_page import Server
from tests.browser import CHROMIUM, OFFLINE

PHONE, DESKTOP = 390, 900


async def screenshot(club, viewer, width=PHONE, last=1):
    """The channel's latest messages, as the viewer sees them."""
    preview = club.env.preview(club.channel, viewers=[viewer], layout="channel")
    preview._server = Server(preview, 0)
    async with preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = await browser.new_page(viewport={"width": width, "height": 2000})
        await page.goto(preview.url)
        messages = page.get_by_role("log").get_by_role("article")
        await messages.last.wait_for()
        shots = []
        for message in (await messages.all())[-last:]:
            await message.scroll_into_view_if_needed()
            for picture in await message.locator("figure, .attachment-media").all():
                await expect(picture.get_by_role("img")).not_to_have_js_property(
                    "naturalWidth", 0, timeout=30_000
                )
            shots.append(Image.open(BytesIO(await message.screenshot())))
        return shots


def side_by_side(shots, gap=12):
    sheet = Image.new(
        "RGB", (sum(s.width + gap for s in shots) - gap, max(s.height for s in shots)), (30, 31, 34)
    )
    left = 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + gap
    return sheet
