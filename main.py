"""The entry point of Since Then."""

import sys
from pathlib import Path


def main() -> None:
    # Once installed, `app` and `core` live inside the `sincethen` package.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from core.tuning import tune_process

    tune_process()
    from app.cli import run

    run()


if __name__ == "__main__":
    main()
