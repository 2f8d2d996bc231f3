"""Writes geometry.json. Run it here with Shapely installed.

It lays out random tables, and works out sight, cover, range and the shortest way with Shapely's own shapes.
"""

import heapq
import json
import math
import random

from shapely import LinearRing, LineString, Point, Polygon, affinity, box, line_merge, union_all

WIDTH, DEPTH = 18, 12
SIDE = 1 / math.sqrt(3)
# Each hex's centre, and its two cube coordinates.
HEXES = {
    (SIDE + 1.5 * SIDE * q, row + 0.5 + q % 2 / 2): (q, row - q // 2)
    for q in range(20)
    for row in range(DEPTH - q % 2)
}
dice = random.Random(7)


def anywhere():
    return [round(dice.uniform(0, WIDTH), 3), round(dice.uniform(0, DEPTH), 3)]


def around(centre, bearing, far):
    return [round(centre[0] + far * math.cos(bearing), 3), round(centre[1] + far * math.sin(bearing), 3)]


def piece(kind):
    """As a scenario has it, and as a shape. An outline is a ragged star, so it is seldom convex."""
    centre = [round(dice.uniform(2, WIDTH - 3), 3), round(dice.uniform(2, DEPTH - 3), 3)]
    if kind in ("hedge", "wall"):
        points = [centre, around(centre, dice.uniform(0, math.tau), 4)]
        return {"kind": kind, "points": points}, LineString(points).buffer(0.1, cap_style="square")
    if kind == "building":
        size = [round(dice.uniform(1.2, 2.5), 3) for _ in "xy"]
        return {"kind": kind, "at": centre, "size": size}, box(*centre, centre[0] + size[0], centre[1] + size[1])
    corners = dice.randint(5, 9)
    points = [around(centre, math.tau * it / corners, dice.uniform(0.9, 2.6)) for it in range(corners)]
    return {"kind": kind, "points": points}, Polygon(points)


def table(kinds):
    while True:
        pieces = [piece(kind) for kind in kinds]
        houses = [shape for it, shape in pieces if it["kind"] == "building"]
        if all(a is b or a.distance(b) > 1 for a in houses for b in houses):
            return pieces


def on_hexes(shape):
    hexagon = lambda x, y: Polygon(
        (x + 1.000000001 * SIDE * math.cos(it * math.pi / 3), y + 1.000000001 * SIDE * math.sin(it * math.pi / 3))
        for it in range(6)
    )
    return union_all([hexagon(*centre) for centre in HEXES if shape.covers(Point(centre))])


def passes_through(line, shape):
    inside = line.intersection(shape)
    parts = getattr(line_merge(inside), "geoms", None) or [inside]
    ends = line.boundary
    return any(part.length > 1e-3 and part.distance(ends) > 1e-6 for part in parts)


def sight(pieces, line):
    a, b = map(Point, line.coords)
    of = lambda *kinds: [shape for kind, shape, _ in pieces if kind in kinds]
    is_high = lambda point: any(hill.covers(point) for hill in of("hill"))
    seen = lambda kinds, over: [s for kind, s, middle in pieces if kind in kinds and (not over or is_high(middle))]
    screens = of("hill", "building") + seen(["wood"], is_high(a) or is_high(b))
    if any(line.intersection(it).length > 1e-3 for it in of("smoke")):
        return "blocked"
    if any(passes_through(line, it) for it in screens):
        return "blocked"
    is_behind = lambda it: line.intersects(it) and not it.covers(a) and it.distance(b) <= 0.5
    if any(it.covers(b) for it in of("wood", "building", "rubble")):
        return "cover"
    return "cover" if any(map(is_behind, seen(["hedge", "wall"], is_high(a)))) else "clear"


def middle(shape):
    """Of the widest part of a piece, half way down it."""
    west, north, east, south = shape.bounds
    across = LineString([(west, (north + south) / 2), (east, (north + south) / 2)]).intersection(shape)
    return max(getattr(across, "geoms", [across]), key=lambda it: it.length).centroid


def shortest(obstacles, a, b):
    solid = union_all(obstacles)
    corners = [it for shape in obstacles for it in shape.exterior.coords if box(0, 0, WIDTH, DEPTH).covers(Point(it))]
    core, heap, done = solid.buffer(-1e-6), [(0, tuple(a))], set()
    while heap:
        cost, at = heapq.heappop(heap)
        if at == tuple(b):
            return round(cost, 3)
        if at not in done:
            done.add(at)
            for to in corners + [tuple(b)]:
                if to not in done and not LineString([at, to]).intersects(core):
                    heapq.heappush(heap, (cost + math.dist(at, to), to))


def plane():
    pieces = table(["wood"] * 3 + ["hill", "building", "building", "hedge", "hedge", "wall", "rubble", "smoke"])
    shapes = [(it["kind"], shape, middle(shape)) for it, shape in pieces]
    end = lambda at: next((s for kind, s, _ in shapes if kind == "building" and s.covers(Point(at))), Point(at))
    lines = []
    for _ in range(60):
        a, b = anywhere(), anywhere()
        lines.append([a, b, sight(shapes, LineString([a, b])), round(end(a).distance(end(b)), 4)])
    return {"terrain": [it for it, _ in pieces], "lines": lines}


def hexes():
    pieces = table(["wood"] * 4 + ["rubble", "smoke"])
    shapes = [(it["kind"], on_hexes(shape), middle(shape)) for it, shape in pieces]
    lines = []
    for _ in range(60):
        a, b = dice.sample(list(HEXES), 2)
        q, r = (HEXES[a][it] - HEXES[b][it] for it in (0, 1))
        # A line along an edge is clear if it is clear on either side of that edge.
        x, y = ((b[it] - a[it]) / math.dist(a, b) * 1e-5 for it in (0, 1))
        either = [sight(shapes, affinity.translate(LineString([a, b]), by * y, -by * x)) for by in (1, -1)]
        best = min(either, key=["clear", "cover", "blocked"].index)
        lines.append([around(a, 0, 0), around(b, 0, 0), best, max(abs(q), abs(r), abs(q + r))])
    return {"hexes": True, "terrain": [it for it, _ in pieces], "lines": lines}


def ways():
    pieces = table(["building"] * 3 + ["water"] * 2)
    obstacles = [shape for _, shape in pieces]
    pairs = [(anywhere(), anywhere()) for _ in range(40)]
    pairs = [ends for ends in pairs if all(it.distance(Point(end)) > 0.1 for it in obstacles for end in ends)]
    return {"terrain": [it for it, _ in pieces], "ways": [[a, b, shortest(obstacles, a, b)] for a, b in pairs]}


def outline():
    points = [[dice.randint(0, 9), dice.randint(0, 9)] for _ in range(dice.randint(4, 6))]
    return [points, not LinearRing(points).is_simple]


tables = [make() for make, count in [(plane, 10), (hexes, 5), (ways, 4)] for _ in range(count)]
with open("geometry.json", "w") as file:
    json.dump({"tables": tables, "outlines": [outline() for _ in range(150)]}, file, separators=(",", ":"))
    file.write("\n")
