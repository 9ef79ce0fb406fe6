"""A reader who catches up each morning, through the command line, while the next day's articles arrive in between."""

import json
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.data import arguments
from benchmarks.processes import move_clock, replay, sincethen


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--start", type=date.fromisoformat, default="2018-08-01")
    parser.add_argument("--days", type=int, default=31)
    options = parser.parse_args()
    days = [options.start + timedelta(days=number) for number in range(options.days + 1)]
    news = options.data / "stories" / "allsides.jsonl"
    totals, shown = Counter[str](), set[str]()
    with TemporaryDirectory() as folder, replay(options.data, news, 8, "--until", str(days[0] - timedelta(1))) as feeds:
        library = Path(folder, "library.sqlite")

        def ask(*command: str) -> Any:
            return json.loads(sincethen(library, *command, "--json"))

        def unread() -> set[int]:
            return {article["id"] for article in ask("articles", "--unread")}

        sincethen(library, "add", *feeds)
        sincethen(library, "mark", "skipped", *unread())
        move_clock(feeds, days[0])
        sincethen(library, "refresh")
        for _, tomorrow in pairwise(days):
            cards, before = ask("briefing"), unread()
            move_clock(feeds, tomorrow)
            sincethen(library, "refresh")
            arrived = unread() - before
            for card in cards:
                sincethen(library, "caught-up", card["id"])
            sentences = [sentence["text"] for card in cards for sentence in card["update"]["sentences"]]
            totals["cards"] += len(cards)
            totals["sentences"] += len(sentences)
            totals["sentences that came back"] += len(shown.intersection(sentences))
            totals["articles that arrived before the click"] += len(arrived)
            totals["of those, cleared"] += len(arrived - unread())
            shown.update(sentences)
    for name, total in totals.items():
        print(f"{name}: {total}")


if __name__ == "__main__":
    main()
