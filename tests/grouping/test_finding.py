import pytest

from core.stories.grouping import scene
from tests.grouping.newsroom import CHEESE, CHESS, COMET, FLOOD, FLOOD_INQUIRY, FLOOD_TOLL, STRIKE, STRIKE_TALKS

PLUG = (
    "Independent journalism depends on loyal subscribers, so please support the Coast Herald with a monthly donation "
    "and download our award-winning morning podcast. "
)
EVENTS = {
    "vetoes fishing quota": "trawlers moored, nets drying and canneries silent",
    "pardons jailed poet": "publishers cheering, verses recited and guards saluting",
    "opens mountain tunnel": "ribbons, brass bands and lorries queueing",
    "sacks treasury chief": "bonds sliding, bankers anxious and deputies quarrelling",
    "visits desert garrison": "medals, camels and sandstorms delaying inspection",
    "raises tobacco duty": "smokers grumbling, kiosks shuttered and smugglers delighted",
    "bans plastic cutlery": "cafes hoarding forks, spoons and straws",
    "cancels naval parade": "frigates rusting, admirals sulking and sailors ashore",
    "unveils museum wing": "mosaics, tapestries and curators beaming",
}
FUEL_DUTY = ("Okoro doubles fuel duty", "The president doubles fuel duty, with hauliers furious.")


def report(event):
    return f"Okoro {event}", f"The president {event}, with {EVENTS[event]}."


@pytest.fixture(params=["at once", "one by one"])
def arrive(request, news):
    def publish(*texts):
        for batch in [texts] if request.param == "at once" else [[text] for text in texts]:
            news.publish(*batch)
        return news.groups()

    return publish


def test_a_small_library_groups_by_event(arrive):
    assert arrive(FLOOD, STRIKE, COMET, FLOOD_TOLL, STRIKE_TALKS) == [[1, 4], [2, 5], [3]]


def test_words_that_all_news_uses_group_nothing(arrive):
    filler = "Officials said on Monday that {} people, the first time this year, according to a new report."
    otters = ("Otters return", filler.format("otters had delighted"))
    assert arrive(otters, ("Bakery shuts", filler.format("a bakery had dismissed"))) == [[1], [2]]


@pytest.mark.parametrize("dress", [lambda text: PLUG + text, lambda text: f"{text} {PLUG}"], ids=["plug", "footer"])
@pytest.mark.parametrize("length", [200, None], ids=["teaser", "whole"])
def test_boilerplate_groups_nothing(arrive, dress, length):
    texts = [(title, dress(text)[:length]) for title, text in (FLOOD, FLOOD_TOLL, COMET, CHEESE, CHESS)]
    assert arrive(*texts) == [[1, 2], [3], [4], [5]]


def test_an_outlets_name_in_headlines_groups_nothing(arrive):
    assert arrive(*((f"{title} | Coast Herald Online", "") for title, _ in (COMET, CHEESE))) == [[1], [2]]


def test_wire_copies_group_under_any_headline_and_footer(arrive):
    copies = [(title, f"{FLOOD[1]} {PLUG}") for title in (FLOOD[0], "Residents told to leave", "A dark Monday")]
    assert arrive(*copies, (COMET[0], f"{COMET[1]} {PLUG}")) == [[1, 2, 3], [4]]


def test_a_slow_story_survives_twelve_weeks_and_is_found_through_the_index(news, monkeypatch):
    monkeypatch.setattr(scene, "_LATEST", 0)
    news.publish(FLOOD, FLOOD_TOLL)
    news.publish(STRIKE, COMET, CHEESE, day=40)
    news.publish(FLOOD_INQUIRY, day=84)
    assert news.groups() == [[1, 2, 6], [3], [4], [5]]


def test_an_article_that_arrives_late_joins_what_came_after_it(news):
    news.publish(FLOOD_TOLL, STRIKE, day=3)
    news.publish(FLOOD)
    assert news.groups() == [[1, 3], [2]]


def test_a_busy_subject_does_not_swallow_its_events(news):
    news.publish(*map(report, EVENTS))
    news.publish(("Trawlers idle after Okoro vetoes quota", "Fishing has stopped."), day=1)
    news.publish(FUEL_DUTY, day=60)
    assert news.groups() == [[1, 10], *([number] for number in (*range(2, 10), 11))]


def test_the_same_likeness_is_enough_where_the_subject_is_quiet(news):
    news.publish(report("raises tobacco duty"), COMET, CHEESE)
    news.publish(FUEL_DUTY, day=60)
    assert news.groups() == [[1, 4], [2], [3]]


@pytest.mark.parametrize(
    "texts",
    [
        [
            ("Le barrage de Valmont a cédé", "Le barrage a cédé dans la nuit et les habitants de Valmont sont partis."),
            ("Les boulangers sont en grève", "Le prix de la farine est au plus haut et les fours sont à l'arrêt."),
            ("Valmont évacué après la rupture du barrage", "Les habitants ne sont pas rentrés dans la vallée."),
        ],
        [
            ("青川大坝决堤", "青川大坝昨夜决堤，下游居民紧急撤离。"),
            ("少年夺得象棋冠军", "十五岁的棋手在决赛中获胜。"),
            ("青川大坝决堤后居民撤离", "救援队抵达青川，下游村庄被淹。"),
        ],
        [
            ("انهيار السد في الوادي", "انهار السد في الليل و قد خرج من في الوادي من السكان إلى التلال"),
            ("فوز في الشطرنج", "فاز لاعب من المدرسة في النهائي و قد خرج من في القاعة إلى الساحة"),
            ("إجلاء السكان بعد انهيار السد", "غادر السكان الوادي بعد انهيار السد"),
        ],
    ],
    ids=["French", "Chinese", "Arabic"],
)
def test_other_languages(arrive, texts):
    assert arrive(*texts) == [[1, 3], [2]]


def test_articles_without_terms_stand_alone(arrive):
    assert arrive(("", ""), ("?", "…"), ("The", "and so on"), COMET) == [[1], [2], [3], [4]]
