from collections import Counter

from bot.sessions.workers.fairness import FairQueue


def serve(queue, times, costs):
    served = []
    for _ in range(times):
        server, item = queue.pop()
        queue.charge(server, costs[server])
        served.append((server, item))
    return served


def filled(**lengths):
    queue = FairQueue()
    for server, length in lengths.items():
        for item in range(length):
            queue.push(server, item)
    return queue


def test_a_newcomer_goes_ahead_of_a_long_queue():
    queue = filled(busy=100)
    assert serve(queue, 3, {"busy": 1}) == [("busy", 0), ("busy", 1), ("busy", 2)]
    queue.push("quiet", "one")
    assert queue.pop() == ("quiet", "one")


def test_servers_get_equal_cost_and_not_equal_turns():
    served = serve(filled(dear=100, cheap=100), 55, {"dear": 10, "cheap": 1})
    assert Counter(server for server, _ in served) == {"dear": 5, "cheap": 50}


def test_a_server_cannot_save_up_while_it_is_idle():
    queue, costs = filled(early=100), {"early": 1, "late": 1}
    serve(queue, 50, costs)
    for item in range(50):
        queue.push("late", item)
    assert 9 <= sum(server == "early" for server, _ in serve(queue, 20, costs)) <= 10
