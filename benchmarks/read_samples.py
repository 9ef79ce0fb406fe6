"""Print a batch of 30 summaries by `fresh`, to be read for faults. No case is in two batches."""

import random

from benchmarks.data import arguments, cases, story_cases
from core.summarizers.summary import summarize


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--batch", type=int, default=0, choices=range(6))
    options = parser.parse_args()
    shares = [(cases(options.data), 14)]
    shares += [
        (story_cases(options.data, name), n) for name, n in (("wikinews", 1), ("newscluster", 4), ("allsides", 11))
    ]
    for pool, share in shares:
        random.Random(0).shuffle(pool)
        for case in pool[options.batch * share :][:share]:
            print(f"\n{case.id}")
            for sentence in summarize(case.read, case.new, case.topic, "fresh").sentences:
                print(f"  - {sentence.text}")
                if sentence.previous:
                    print(f"      before: {sentence.previous.text}")


if __name__ == "__main__":
    main()
