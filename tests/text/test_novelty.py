import pytest

from core.text.document import Document
from core.text.novelty.knowledge import Novelty
from core.text.table import tabulate

TOLL = "At least 12 people died in the flood, officials said."

KNOWN = [
    ("Ruiz wrote: “We will not leave. The port reopens soon.”", "“The port reopens soon,” she said."),
    ("“We stay. The port opens,” Ruiz said. “It must.”", 'The port opens," Ruiz said.'),
    ("Repairs\ncost more than planned.", "Repairs cost more than planned."),
    (TOLL, TOLL),
    (TOLL, f"PORT AVERLY (Meridian) — {TOLL}"),
    (TOLL, "Officials said at least twelve people died in the flood."),
    (TOLL, "At least 12 people were killed in the flood, according to officials."),
    (TOLL, "The authorities said that 12 people had died."),
    ("The dam failed on Tuesday. It was built in 1962.", "The dam, built in 1962, failed on Tuesday."),
    ("The dam failed on Tuesday.", "On Tuesday, the dam failed."),
    ("The dam failed on Tuesday.", "On Tuesday the dam failed."),
    ("The dam failed. Rain fell. Schools are closed.", "The dam failed, and schools are closed."),
    (
        "Ruiz resigned on Monday. She had led the port since 2015.",
        "Ruiz, who had led the port since 2015, resigned on Monday.",
    ),
    ("Ana Ruiz, the port's chief, resigned.", "Ana Ruiz stepped down."),
    ("Police arrested the harbour master.", "The harbour master was arrested by police."),
    ("The board named Ana Ruiz as chief executive.", "Ana Ruiz was named chief executive by the board."),
    ("Repairs cost $2.5 million, or 31 per cent more.", "Repairs cost 2,500,000 dollars, or thirty-one percent more."),
    ("The port won't open on March 3.", "The port will not open on 3 March."),
    ("The U.S. sent “two ships”, Ruiz said.", 'The United States sent "2 ships", said Ruiz.'),
    (
        "Al menos 12 personas murieron en la ciudad, según la policía.",
        "Según la policía, al menos 12 personas murieron en la ciudad.",
    ),
    ("洪水造成十二人死亡。港口已经关闭。", "港口已经关闭。"),
]

NEW = [
    ("All passengers died.", "Some passengers died."),
    ("The port, Ruiz said, belongs to Okafor.", "The port, Okafor said, belongs to Ruiz."),
    ("Police denied that Ruiz resigned.", "Ruiz resigned."),
    ("The toll rose to 12.5 million.", "The toll rose to 12."),
    (TOLL, "At least 31 people died in the flood, officials said."),
    (TOLL, "At least 12 people died in the fire, officials said."),
    (TOLL, "At least 12 people (and 3 dogs) died in the flood, officials said."),
    (TOLL, "Six people died."),
    ("The minister will attend the summit in Oslo.", "The minister will not attend the summit in Oslo."),
    ("The minister will not attend the summit in Oslo.", "The minister will attend the summit in Oslo."),
    ("The minister may attend the summit.", "The minister will attend the summit."),
    ("The minister will attend the summit.", "The minister attended the summit."),
    ("The minister refused to resign.", "The minister resigned."),
    ("The minister is set to resign.", "The minister resigned."),
    ("Police denied that the dam had failed.", "The dam failed."),
    ("If the dam fails, the town floods.", "The town floods."),
    ("Did the dam fail?", "The dam failed."),
    ("The board named Ana Ruiz as chief executive.", "The board named Tom Okafor as chief executive."),
    ("The board named Ana Ruiz as chief. Tom Okafor left.", "The board named Tom Okafor as chief."),
    ("The board named Louis Ruiz.", "The board named Louise Ruiz."),
    ("Ruiz beat Okafor in the vote.", "Okafor beat Ruiz in the vote."),
    ("Ruiz attacked Okafor.", "Ruiz was attacked by Okafor."),
    ("Ruiz was attacked.", "Ruiz attacked."),
    ("Ruiz said Okafor lied.", "Okafor said Ruiz lied."),
    ("Ruiz's son died.", "Ruiz died."),
    ("The son of Ruiz died.", "Ruiz died."),
    ("He resigned on Monday.", "She resigned on Monday."),
    ("Ruiz is the mayor.", "Ruiz was the mayor."),
    ("12 died and 31 were injured.", "31 died and 12 were injured."),
    ("12 died and 31 were injured.", "12 were injured."),
    ("Six died in Oslo and nine died in Bergen.", "Six died in Bergen."),
    ("Prices rose by 5%.", "Prices rose to 5%."),
    ("Prices rose 5%.", "Prices fell 5%."),
    ("It was 5 degrees.", "It was -5 degrees."),
    ("Repairs cost $2 million.", "Repairs cost €2 million."),
    ("Repairs cost $2 million.", "Repairs cost $2 billion."),
    ("The ferry sailed to Oslo.", "The ferry sailed from Oslo."),
    ("The council voted against the plan.", "The council voted for the plan."),
    ("The vote is on Monday. It rained on Friday.", "The vote is on Friday."),
    ("The vote is in March.", "The vote is in May."),
    ("Ruiz will not speak but Okafor will vote.", "Ruiz will speak but Okafor will not vote."),
    ("The dam failed. The bridge was built in 1962.", "The dam, built in 1962, failed."),
    ("The dam failed. The bridge held. It was built in 1962.", "The dam, built in 1962, failed."),
    ("The dam failed, Ruiz said. Okafor said nothing.", "The dam failed, Okafor said."),
    ("El ministro no asistirá a la cumbre de la ciudad.", "El ministro asistirá a la cumbre de la ciudad."),
    ("部长不会出席峰会。", "部长会出席峰会。"),
    ("洪水造成12人死亡。", "洪水造成31人死亡。"),
    (TOLL, "Police asked people to sign up for flood alerts."),
    (TOLL, "Share prices fell more than expected."),
    (TOLL, "By Monday, Ruiz Had Resigned"),
    (TOLL, "Reporting by the Herald showed that the dam was cracked."),
]

NOT_NEWS = [
    "Sign up for our newsletter.",
    "Follow us on Twitter.",
    "(Reporting by Ana Ruiz; Editing by Tom Okafor)",
    "By Ana Ruiz and Tom Okafor",
    "Photo: Ana Ruiz/Meridian",
    "ADVERTISEMENT",
    "© 2021 Coast Herald. All rights reserved.",
    "Ana Ruiz contributed to this report.",
]


def novelty(read, new):
    return Novelty(tabulate([Document(0, read)]), tabulate([Document(1, new)]))


@pytest.mark.parametrize(("read", "new"), KNOWN)
def test_known(read, new):
    assert not novelty(read, new).has_news()


@pytest.mark.parametrize(("read", "new"), NEW)
def test_new(read, new):
    assert novelty(read, new).has_news()


@pytest.mark.parametrize("plug", NOT_NEWS)
def test_credits_and_plugs_are_not_news(plug):
    assert not novelty(TOLL, f"{TOLL}\n\n{plug}").has_news()


@pytest.mark.parametrize(
    ("new", "revised"),
    [
        ("At least 31 people died in the flood, officials said.", 1),
        ("The death toll from the flood rose to 31.", 1),
        ("The minister will not visit the town.", 2),
        ("At least 31 homes were lost in the flood.", None),
    ],
)
def test_the_sentence_that_a_fact_revises(new, revised):
    assert novelty(f"The levee broke. {TOLL} The minister will visit the town.", new).revised(0) == revised
