import textwrap

import pytest

from tests.news import EARLIER, LATER

TEXT = f"The café’s owner said “the flood cost us £40,000” – a year’s takings.\n\n{LATER}"


def summarize(cli, tmp_path, data):
    (tmp_path / "read.txt").write_text(EARLIER)
    (tmp_path / "new").mkdir(exist_ok=True)
    (tmp_path / "new" / "b.txt").write_bytes(data)
    return cli("summarize", "--read", tmp_path / "read.txt", "--new", tmp_path / "new", "--topic", "flood", "--json")


def test_offsets_count_code_points_in_the_text_given(cli, tmp_path):
    summary = summarize(cli, tmp_path, f"😀😀\n\n{TEXT}".encode()).json
    assert summary["sentences"]
    for sentence in summary["sentences"]:
        assert sentence["article"] == str(tmp_path / "new" / "b.txt")
        assert summary["texts"][sentence["article"]][sentence["start"] : sentence["end"]] == sentence["text"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(cli, tmp_path, encoding, line_end):
    wrapped = "\n\n".join(textwrap.fill(paragraph, 60) for paragraph in TEXT.split("\n\n"))
    clean, saved = (
        [sentence["text"] for sentence in summarize(cli, tmp_path, data).json["sentences"]]
        for data in (TEXT.encode(), wrapped.replace("\n", line_end).encode(encoding))
    )
    assert saved == clean
    assert "café’s" in "".join(saved)


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b" \n", "empty"), (bytes(range(256)) * 9, "binary")])
def test_a_file_with_no_text_is_named(cli, tmp_path, data, cause):
    result = summarize(cli, tmp_path, data)
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert "b.txt" in result.err
    assert cause in result.err


def test_a_missing_file_is_reported_and_the_rest_go_on(cli, tmp_path):
    (tmp_path / "b.txt").write_text(LATER)
    result = cli("summarize", "--new", tmp_path / "gone.txt", "--new", tmp_path / "b.txt", "--json")
    assert "gone.txt: No such file" in result.err
    assert result.json["sentences"]
