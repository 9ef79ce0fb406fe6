"""Fictional articles, and a library to publish them in."""

from datetime import UTC, datetime, timedelta

from core.storage import articles, versions
from core.storage.values import Content, NewArticle, Origin
from core.stories.grouping import group_new

FLOOD = (
    "Levee fails and floods Port Averil",
    "The harbour levee at Port Averil failed on Monday, flooding the old town. Rescue crews searched the flooded "
    "streets in fishing boats, and mayor Ilse Brandt asked residents to leave the waterfront.",
)
FLOOD_TOLL = (
    "Port Averil flood toll rises after levee breach",
    "Twelve residents have drowned in the Port Averil flood, mayor Ilse Brandt said. Engineers began closing the "
    "breach in the levee with rock brought by barge.",
)
FLOOD_INQUIRY = (
    "Inquiry opens into Port Averil levee repairs",
    "A judge will ask why repairs to the levee were put off before the flood at Port Averil. Witnesses include "
    "surveyors, contractors and the harbour master.",
)
STRIKE = (
    "Rail strike halts Northline trains",
    "Drivers at Northline walked out over pensions, halting trains across the valley. The union said the strike "
    "would last until managers withdrew their offer.",
)
STRIKE_TALKS = (
    "Northline and union resume talks to end rail strike",
    "Negotiators for Northline met the drivers' union to discuss pensions, as the strike kept trains in their depots.",
)
COMET = ("Amateur astronomer spots green comet", "A retired baker photographed a faint comet through her telescope.")
CHEESE = ("Goat cheese wins dairy prize", "Judges at the county fair praised its nutty rind and creamy centre.")
CHESS = ("Teenager takes chess crown", "The fifteen-year-old sacrificed a rook to beat the defending champion.")
VAGUE_FLOOD = ("A night nobody will forget", "Our correspondent writes.")


class Newsroom:
    def __init__(self, library):
        self.library = library

    def store(self, *texts, day=0):
        published = datetime(2021, 3, 1, tzinfo=UTC) + timedelta(days=day)
        new = [NewArticle(Content(title, text, ""), "", published=published) for title, text in texts]
        return self.library.write(articles.add, new, Origin.FEED)

    def publish(self, *texts, day=0):
        ids = self.store(*texts, day=day)
        group_new(self.library)
        return ids

    def revise(self, article_id, title, text):
        self.library.write(versions.append, {article_id: Content(title, text, "")}, Origin.PAGE)
        group_new(self.library)

    def sql(self, statement, *values):
        def run(db):
            result = db.exec_driver_sql(statement, values)
            return result.all() if result.returns_rows else None

        return self.library.write(run)

    def story_of(self, article_id):
        return self.sql("SELECT story_id FROM articles WHERE id = ?", article_id)[0][0]

    def story(self, story_id):
        return self.sql("SELECT * FROM stories WHERE id = ?", story_id)[0]

    def groups(self):
        """The ids of each story's articles. Nothing may be left waiting."""
        held = {}
        for article_id, story_id, grouped in self.sql("SELECT id, story_id, grouped FROM articles ORDER BY id"):
            assert story_id and grouped
            held.setdefault(story_id, []).append(article_id)
        return list(held.values())
