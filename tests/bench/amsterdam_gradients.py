"""The steps of the play-outs' network in reverse, for training it."""

import numpy as np

from bot.games.amsterdam.model.cards import GREY, WILD
from bot.opponents.amsterdam.playouts.facts import LANE_SCALES


def gradients(layers, tables, facts, rating, options, prospect):
    """By layer, the slope of a sum that has these slopes in the rated options and in the prospect."""
    found, claims, games = {}, len(tables.option_lane), prospect.shape[1]

    def back(name, slope, given):
        products = slope @ given.swapaxes(-1, -2)
        found[name] = products.sum(0) if products.ndim == 3 else products
        return layers[name].T @ slope

    def summed(numbers, count):
        return (np.arange(count)[:, None] == numbers).astype(np.float32) @ options[:claims]

    by_lane, cards = summed(tables.option_lane, len(tables.length)), options[claims : claims + WILD]
    paying = summed(tables.option_payment, WILD * 2 * len(tables.lengths)).reshape(WILD, 2, -1, games)
    prices = np.einsum("ckng,cfng->ckfg", paying, rating.payments).reshape(WILD, -1, games)

    second = back("prospect", prospect, rating.second)
    second += back("others", options[claims + WILD :], rating.second)
    second += back("lane_taste", np.einsum("lhg,lg->hg", rating.lanes, by_lane), rating.second)
    second += back("colour_taste", np.einsum("chg,cg->hg", rating.colours, cards), rating.second)
    first = back("second", second * (rating.second > 0), rating.first)
    summary = back("first", first * (rating.first > 0), rating.summary)

    context, most, mean = np.split(summary, np.cumsum([len(rating.context), rating.colours.shape[1]]))
    colours = back("price", prices, rating.colours) + cards[:, None] * rating.colour_taste
    colours += _through_max(rating.colours, most) + mean / WILD
    colours *= rating.colours > 0
    context += back("colour_context", colours.sum(0), rating.context)

    grey, overall = np.split(context[len(facts.game) :], 2)
    best = _through_max(rating.best, overall)
    best[GREY] += grey
    best[:WILD] += back("colour", colours, rating.colour_facts)[:, : len(grey)]

    lanes = np.empty_like(rating.lanes)
    for slope, lane, colour, own in zip(lanes, rating.lanes, tables.colour.tolist(), by_lane, strict=True):
        np.multiply(rating.lane_taste, own, out=slope)
        slope += best[colour] * (lane == rating.best[colour])  # equal lanes each get it all, which is quicker
        slope *= lane > 0
    found["lane"] = (lanes @ rating.lane_facts.swapaxes(1, 2)).sum(0) * LANE_SCALES
    back("lane_context", lanes.sum(0), facts.game)
    return found


def _through_max(values, slope):
    top = values == values.max(0)
    return top * (slope / top.sum(0, np.float32))
