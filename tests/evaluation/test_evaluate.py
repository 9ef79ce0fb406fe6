import json

from core.evaluation.tac import read_tac
from core.summarizers.registry import METHODS
from tests.news import EARLIER, LATER

CASE = {"id": "flood", "topic": "flood", "read": [{"id": "a", "text": EARLIER}], "new": [{"id": "b", "text": LATER}]}


def write(path, *rows):
    path.write_text("".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows))
    return path


def test_every_method_is_scored_and_written(cli, tmp_path):
    cases = write(tmp_path / "cases.jsonl", CASE | {"references": [LATER]}, CASE | {"id": "unscored"})
    result = cli("evaluate", cases, "--method", "all", "--output", tmp_path / "out.jsonl")
    table = {line.split()[0]: line for line in result.out.splitlines()[1 : 1 + len(METHODS)]}
    assert set(table) == set(METHODS)
    assert table["lead"].count("1.0000 [1.0000, 1.0000]") == 3
    assert "over 1 case," in result.out
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [(row["id"], row["method"]) for row in rows] == [
        (case, m) for case in ("flood", "unscored") for m in METHODS
    ]
    assert all(row["seconds"] > 0 and row["sentences"][0]["article"] == "b" for row in rows)


def test_a_broken_row_is_named_and_the_rest_go_on(cli, tmp_path):
    result = cli("evaluate", write(tmp_path / "cases.jsonl", "{oops", CASE))
    assert "cases.jsonl:1: The row is not a valid JSON object." in result.err
    assert "No case has references" in result.out


def test_the_output_never_replaces_the_cases(cli, tmp_path):
    cases = write(tmp_path / "cases.jsonl", CASE)
    assert cli("evaluate", cases, "--output", cases).status == 1
    assert json.loads(cases.read_text()) == CASE


def test_tac_layout(cli, tmp_path):
    def document(text):
        body = f"<P>\n{text}\n</P>\n<P>\nR&amp;D\nstopped.\n</P>"
        return f'<DOC id="X" type="story">\n<HEADLINE>\nFlood\n</HEADLINE>\n<TEXT>\n{body}\n</TEXT>\n</DOC>'

    files = {
        "UpdateSumm08_test_topics.xml.txt": '<topic id = "D0801A">\n<title> Harbour flood </title></topic>',
        "docs/D0801A/D0801A-A/MER_ENG_20050301.0001": document(EARLIER),
        "docs/D0801A/D0801A-B/MER_ENG_20050302.0002": document(LATER),
        "ROUGE/models/D0801-A.M.100.A.C": "A summary of A.",
        "ROUGE/models/D0801-B.M.100.A.C": "The lower town was evacuated.",
        "manual/models/D0801-B.M.100.A.C": "The lower town was evacuated.",
        "ROUGE/models/D0801-B.M.100.A.E": "A second levee failed.",
        "ROUGE/peers/D0801-B.M.100.A.12": "A system's summary.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    [case] = read_tac(tmp_path)
    assert (case.id, case.topic) == ("D0801A", "Harbour flood")
    assert [each.text for each in case.read + case.new] == [f"{text}\n\nR&D stopped." for text in (EARLIER, LATER)]
    assert case.new[0].published.day == 2
    assert case.references == ("The lower town was evacuated.", "A second levee failed.")
    assert "over 1 case," in cli("evaluate", tmp_path).out
    assert "no TAC topic file" in cli("evaluate", tmp_path / "docs").err
