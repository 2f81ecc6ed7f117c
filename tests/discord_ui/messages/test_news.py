from bot.discord_ui.messages.news import news_in_words
from bot.sessions.model.log import Kind, Member, News
from bot.sessions.model.settings import Settings


def test_someone_who_came_back_under_another_name_has_the_newer():
    holders = [Member(2, "Bo"), Member(4, "Di"), Member(2, "Bobby")]
    assert news_in_words(Kind.BACK, News(holders[0]), holders) == "**Bobby** is back."


def test_only_the_settings_that_changed_are_listed():
    news = News(by=Member(9, "Mo"), changed=("channels", "log_channel"), settings=Settings(log_channel=5))
    assert news_in_words(Kind.CONFIGURED, news).splitlines() == [
        "Moderator **Mo** changed the settings.",
        "- Allowed channels: all",
        "- Log channel: <#5>",
    ]
