"""simcord's page, made fit for playing: it reaches threads and DMs, and its clock runs.

simcord is written for tests and offers neither, so this overrides private methods. Its version is pinned.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

import simcord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_TICK = 1  # seconds
# As Discord has them. The page would put a post's buttons above its picture, and so off a phone's screen.
_BUTTONS_LAST = """
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > .message-components { order: 1; }
"""
# The page loses its place when a picture arrives, or a post folds, while it scrolls.
_STAY_AT_THE_FOOT = """
{
  const log = document.getElementById("channel-timeline");
  let following = true;
  for (const kind of ["wheel", "touchmove"]) log.addEventListener(kind, () => { following = false; });
  document.addEventListener("click", () => { following = true; }, true);
  const observer = new ResizeObserver(() => { if (following) log.scrollTop = log.scrollHeight; });
  observer.observe(log);
  observer.observe(document.getElementById("channel-message-list"));
}
"""
_ADDITIONS = {"/preview.css": _BUTTONS_LAST, "/timeline.js": _STAY_AT_THE_FOOT}


def never_wait_for_timers(env: simcord.Env) -> None:
    """Otherwise a tap is not done until every timer that is due within `settle_timeout` has fired."""
    state = env._settlement_state
    env._settlement_state = lambda: replace(state(), advancing=True)  # type: ignore[method-assign]


class Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path in _ADDITIONS:
            response.text += _ADDITIONS[request.path]
        return response


class _Place(NamedTuple):
    """An entry of the list "Viewing as". Each has a viewer object of its own, by which a page knows it."""

    name: str
    viewer: simcord.MemberActor | simcord.UserHandle
    channel: simcord.ChannelHandle


class DemoPage(Preview):
    def __init__(
        self,
        env: simcord.Env,
        channel: simcord.ChannelHandle,
        members: Sequence[simcord.MemberActor],
        *,
        in_dms: bool,
    ) -> None:
        """`in_dms` is whether it opens on the first member's DMs."""
        self._home, self._members = channel, members
        self._places: dict[str, _Place] = {}
        self._one_at_a_time = asyncio.Lock()
        self._requests_shown = 0
        self._find_places()
        first = self._places[f"{members[0].id}-{(members[0].user.dm_channel if in_dms else channel).id}"]
        super().__init__(
            env, first.channel, (first.viewer,), layout="channel", display="responsive", width=960,
            height=720, locale="en-US", timezone="UTC", presentation_time=None, assets=None, port=0,
        )  # fmt: skip
        self._server = Server(self, 0)

    async def keep_time(self) -> None:
        """Until the page closes, the simulated clock follows the real one, and new posts are shown."""
        began, simulated = time.perf_counter(), self.env.now()
        while not self._closed:
            async with self._one_at_a_time:
                behind = time.perf_counter() - began - (self.env.now() - simulated).total_seconds()
                await self.env.advance_time(max(behind, 0))
                # Only for news, since publishing makes a tap that is on its way stale.
                if len(self.env.backend.http_requests) != self._requests_shown and not self._closed:
                    await self.refresh()
            await asyncio.sleep(_TICK)

    def _find_places(self) -> None:
        found = [_Place(member.name, member, self._home) for member in self._members]
        found += [
            _Place(f"{member.name} in {thread.name}", member, thread)
            for thread in self._home.threads
            for member in self._members
        ]
        found += [
            _Place(f"{member.name} in DMs", member.user, member.user.dm_channel) for member in self._members
        ]
        for place in found:
            key = f"{place.viewer.id}-{place.channel.id}"
            self._places.setdefault(key, place._replace(viewer=copy(place.viewer)))

    def _key_of(self, page: Any) -> str:
        return next(key for key, place in self._places.items() if place.viewer is page.viewer)

    def _viewer(self, viewer_id: Any) -> Any:
        return (
            self._places[viewer_id].viewer if str(viewer_id) in self._places else super()._viewer(viewer_id)
        )

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_at_a_time:
            self.channel = self._places[self._key_of(self._get_page(context_id))].channel
            return await super()._action(context_id, body)

    def _publish(self, page: Any, *, reason: Any = "action") -> None:
        self._find_places()
        key = self._key_of(page)
        if reason == "initial" or page.snapshot.get("viewerId") != key:
            # With no message in focus, the page opens at the foot of the channel, where the buttons are.
            page.channel_id, page.target_id, page.window_end_id = self._places[key].channel.id, None, None
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        page.snapshot["viewerId"] = key
        page.snapshot["viewers"] = [{"id": key, "name": place.name} for key, place in self._places.items()]
        self._requests_shown = len(self.env.backend.http_requests)
