"""Replays what the Java library did."""

import pytest
from support import added, block, recorded

from actorgrid import Actor, GameGrid, Location, Point


def plain(value):
    if isinstance(value, Location.CompassDirection):
        return value.name
    if isinstance(value, Location | Point | list):
        return [plain(part) for part in value]
    return pytest.approx(value, abs=1e-5) if isinstance(value, float) else value


def location_result(case):
    op, expect = case["op"], case["expect"]
    here, other = (Location(*case.get(key, (0, 0))) for key in ("loc", "other"))
    if op == "relation":
        return {name: plain(getattr(here, name)(other)) for name in expect}
    if "grid" not in case:
        return plain(getattr(here, op)(*(case[k] for k in ("direction", "distance") if k in case)))
    grid = GameGrid(*case["grid"])
    if op == "get_diagonal_locations":
        return plain(grid.get_diagonal_locations(here, case["up"]))
    if op == "get_line_locations":
        return plain(grid.get_line_locations(here, other, case["interjacent"]))
    if op == "move":
        actor = added(grid, Actor(), *here, case["direction"])
        result = {name: plain(getattr(actor, name)()) for name in expect if name != "after_move"}
        actor.move()
        return result | {"after_move": plain(actor.get_location())}
    args = {"size": (), "cell": (here,), "pixel": case.get("point")}[op]
    return {name: plain(getattr(grid, name)(*args)) for name in expect}


def test_locations():
    cases = recorded("location")["cases"]
    assert len(cases) == 909
    assert [case for case in cases if location_result(case) != case["expect"]] == []


class Logged(Actor):
    def __init__(self, id_, log):
        super().__init__(block())
        self.id, self.log, self.once = id_, log, None

    def act(self):
        self.log.append(self.id)
        if self.once:
            self.once()


A, B, C = (type(name, (Logged,), {}) for name in "ABC")
CLASSES = {"A": A, "B": B, "C": C, "SubA": type("SubA", (A,), {})}


def apply(step, grid, actors, log):
    op, actor = step["op"], actors.get(step.get("id"))

    def add(id_):
        actors.setdefault(id_, CLASSES[step["cls"]](id_, log))
        grid.add_actor(actors[id_], Location(*step["loc"]), step.get("direction", 0))

    if op == "add":
        add(step["id"])
    elif op == "remove":
        grid.remove_actor(actor)
    elif op == "remove_actors":
        assert grid.remove_actors(CLASSES[step["cls"]]) == step["returns"]
    elif op in ("set_paint_order", "set_act_order", "do_reset"):
        getattr(grid, op)(*(CLASSES[name] for name in step.get("classes", ())))
    elif op == "in_act_remove":
        actor.once = actors[step["target"]].remove_self
    elif op == "in_act_add":
        actor.once = lambda: add(step["new_id"])
    elif op == "set_location":
        actor.set_location(Location(*step["loc"]))
    elif op != "act_all":
        getattr(actor, op)(*(step[key] for key in ("factor", "angle", "enabled") if key in step))


@pytest.mark.parametrize("case", recorded("scene")["cases"])
def test_scene(case):
    grid, actors, log = GameGrid(*case["grid"]), {}, []
    for step in case["steps"]:
        apply(step, grid, actors, log)
        log.clear()
        grid.act_all()
        for actor in actors.values():
            actor.once = None
        assert log == step["acted"]
        assert [actor.id for actor in grid.get_actors()] == step["paint"]
        assert [[a.get_x(), a.get_y(), a.get_direction()] for a in grid.get_actors()] == step["pos"]
        if "query" in step:
            cell, cls = Location(*step["query"][0]), CLASSES[step["query"][1]]
            tops = [grid.get_one_actor_at(cell), grid.get_one_actor_at(cell, cls)]
            found = [*(top and top.id for top in tops), [a.id for a in grid.get_actors(cls)]]
            assert found == step["found"]


def shaped(grid, spec):
    actor = Actor(spec["rotatable"], block(*spec["size"]))
    kind, *args = spec["shape"]
    if kind != "default":
        getattr(actor, f"set_collision_{kind}")(
            *(Point(*a) if isinstance(a, list) else a for a in args)
        )
    actor.set_horz_mirror(spec.get("mirror") == "horz")
    actor.set_vert_mirror(spec.get("mirror") == "vert")
    return added(grid, actor, *spec["loc"], spec["direction"])


def collision_holds(case):
    grid = GameGrid(400, 400, 1)
    if case["kind"] == "pair":
        a, b = shaped(grid, case["a"]), shaped(grid, case["b"])
        answers = {grid.is_actor_colliding(a, b), grid.is_actor_colliding(b, a)}
        return answers | {a.get_colliding_actors() == [b]} == {case["expect"]}
    calls, actor = [], added(grid, Actor(block()), 100, 100)
    partners = [added(grid, Actor(block()), 105, 100) for _ in range(case["partners"])]

    def collide(_, partner):
        calls.append([grid.get_nb_cycles(), partners.index(partner)])
        return case["returns"]

    actor.set_slow_down(case["slow_down"])
    actor.add_collision_actors(partners)
    actor.add_actor_collision_listener(collide)
    for _ in range(case["cycles"]):
        grid.act_all()
    return calls == case["expect"]


def test_collisions():
    cases = recorded("collision")["cases"]
    assert len(cases) == 578
    assert [case for case in cases if not collision_holds(case)] == []
