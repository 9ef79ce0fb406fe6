"""Print a batch of 30 summaries by `fresh`, to be read for faults. No case is in two batches."""

import random

from benchmarks.data import arguments, cases, story_cases
from core.summarizers.summary import summarize

_SIZE = 30


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--batch", type=int, default=0, choices=range(12))
    options = parser.parse_args()
    shares = [(cases(options.data), 14), (story_cases(options.data, "wikinews"), 1)]
    shares += [(story_cases(options.data, "newscluster"), 4), (story_cases(options.data, "allsides"), 11)]
    for pool, _ in shares:
        random.Random(0).shuffle(pool)
    batch = [case for pool, share in shares for case in pool[options.batch * share :][:share]]
    # Once the small sets are used up, the largest fills the batch from its other end.
    batch += shares[-1][0][::-1][max(options.batch - 6, 0) * _SIZE :][: _SIZE - len(batch)]
    for case in batch:
        print(f"\n{case.id}")
        for sentence in summarize(case.read, case.new, case.topic, "fresh").sentences:
            print(f"  - {sentence.text}")


if __name__ == "__main__":
    main()
