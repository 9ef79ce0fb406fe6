"""One batch of articles: planned on a snapshot, and saved only if what it rests on still holds."""

from sqlalchemy import Connection

from core.storage import fingerprints, placements
from core.storage.library import Library
from core.stories.grouping.plan import Plan, make_plan
from core.stories.grouping.scene import Scene, load_scene

_ATTEMPTS = 3


def place_batch(library: Library) -> None:
    for _ in range(_ATTEMPTS):
        scene = library.read(load_scene)
        if scene is None or library.write(_save_if_current, make_plan(scene)):
            return
    # Another process keeps changing these articles. Holding the lock is the only way to finish.
    library.write(_plan_and_save)


def _plan_and_save(db: Connection) -> None:
    if scene := load_scene(db):
        _save(db, make_plan(scene))


def _save_if_current(db: Connection, plan: Plan) -> bool:
    if current := _is_current(db, plan.scene):
        _save(db, plan)
    return current


def _is_current(db: Connection, scene: Scene) -> bool:
    return (
        fingerprints.revision(db) == scene.revision
        and placements.places(db, [place.id for place in scene.places]) == sorted(scene.places)
        and placements.homes(db, scene.homes) == scene.homes
    )


def _save(db: Connection, plan: Plan) -> None:
    started = [story for story in plan.stories if story.id is None]
    new_ids = iter(placements.add_stories(db, [story.label for story in started]))
    for story_id, into in plan.merges:
        placements.merge(db, story_id, into)
    placements.relabel(db, {story.id: story.label for story in plan.stories if story.id is not None})
    with_ids = [(story.id or next(new_ids), story) for story in plan.stories]
    placements.place(db, {article_id: story_id for story_id, story in with_ids for article_id in story.placed})
    placements.ask_again(db, plan.revisit)
    scene = plan.scene
    fingerprints.replace(db, {scene.places[row].id: scene.prints[row] for row in scene.waiting}, plan.keys)
    fingerprints.set_counts(db, scene.rarity.stored())
