"""Discord's rate limits. Its documentation gives no figure for a route, so those are as commonly reported."""

import math
import time
from collections import Counter, deque

from tests.loopback.wire import reply

PER_SECOND = 50
PER_CHANNEL, CHANNEL_SECONDS = 5, 5  # for each method on a channel's messages
INVALID = (401, 403, 429)  # 10,000 of these in ten minutes bring a ban


class Window:
    """So many in any stretch of so many seconds, which is stricter than fixed stretches."""

    def __init__(self, limit, seconds):
        self._seconds, self._times = seconds, deque(maxlen=limit)

    def take(self):
        """0, or the seconds until there is room."""
        now = time.monotonic()
        if len(self._times) == self._times.maxlen and (wait := self._times[0] + self._seconds - now) > 0:
            return wait
        self._times.append(now)
        return 0


class Rates:
    def __init__(self, enforced):
        self.enforced = enforced
        self.refused = Counter()  # the 429s, by scope: "global", or "user" for a route
        self.exhausted = Counter()  # by channel, the requests that left a bucket of its own empty
        self.invalid = 0
        self._global, self._buckets = Window(PER_SECOND, 1), {}

    def admit(self, request):
        """For a counted request: its 429 or None, and the headers for any other answer."""
        if not self.enforced:
            return None, {}
        if wait := self._global.take():
            return self._refuse("global", wait, {"X-RateLimit-Global": "true"}), {}
        if request.path[0] != "channels" or request.path[2:3] != ["messages"]:
            return None, {}
        key, now = (request.method, int(request.path[1])), time.monotonic()
        ends, left = self._buckets.get(key, (now, 0))
        if ends <= now:
            ends, left = now + CHANNEL_SECONDS, PER_CHANNEL
        self._buckets[key] = ends, max(0, left - 1)
        self.exhausted.update(key[1:] if left == 1 else ())
        wait = math.ceil((ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Limit": str(PER_CHANNEL),
            "X-RateLimit-Remaining": str(max(0, left - 1)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
            "X-RateLimit-Bucket": f"messages-{request.method}",
        }
        return None if left else self._refuse("user", wait, headers), headers

    def _refuse(self, scope, wait, headers):
        self.refused[scope] += 1
        body = {"message": "You are being rate limited.", "retry_after": wait, "global": scope == "global"}
        common = {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope, "Via": "1.1 loopback"}
        return reply(body, 429, headers | common)
