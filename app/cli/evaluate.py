"""Scoring the methods with ROUGE."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from app.cli import options, output
from app.cli.summaries import summary_json
from app.phrases import counted
from core.errors import InputError

if TYPE_CHECKING:
    from core.evaluation.cases import Case
    from core.evaluation.run import Standing, Trial


@click.command(epilog=options.examples("evaluate cases.jsonl --method all --output summaries.jsonl"))
@click.argument("cases_path", type=options.PATH, metavar="CASES")
@options.method
@options.words
@click.option("--output", "output_path", type=options.PATH, metavar="FILE", help="Write each summary as a JSON line.")
def evaluate(cases_path: Path, method: str, words: int, output_path: Path | None) -> int:
    """Score methods with ROUGE, on a JSON Lines file of cases or a folder of TAC data."""
    from core.evaluation import run

    names = options.method_names(method)
    cases, had_problems = _read(cases_path)
    if output_path and output_path.exists() and output_path.samefile(cases_path):
        raise InputError("--output would overwrite the cases.")
    results = {name: list(output.progress(run.trials(cases, name, words), len(cases), name)) for name in names}
    _print_table(run.standings(results), sum(bool(case.references) for case in cases))
    if output_path:
        _write(output_path, [trial for of_case in zip(*results.values(), strict=True) for trial in of_case])
    return int(had_problems)


def _read(path: Path) -> tuple[list["Case"], bool]:
    from core.evaluation.cases import read_cases
    from core.evaluation.tac import read_tac

    try:
        cases, had_problems = output.without_problems(read_tac(path) if path.is_dir() else read_cases(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    if not cases:
        raise InputError(f"{path}: There is no case to evaluate.")
    return cases, had_problems


def _print_table(standings: Sequence["Standing"], scored_cases: int) -> None:
    paired = ["P"] if scored_cases and len(standings) > 1 else []
    rows = (
        [
            standing.method,
            *(f"{recall.mean:.4f} [{recall.low:.4f}, {recall.high:.4f}]" for recall in standing.recall.values()),
            *("best" if standing.p_value is None else f"{standing.p_value:.4f}" for _ in paired),
            f"{standing.seconds * 1000:.1f}",
        ]
        for standing in standings
    )
    output.table(["METHOD", *standings[0].recall, *paired, "MS/CASE"], rows)
    if not scored_cases:
        output.line("\nNo case has references, so there are no scores.")
        return
    test = " P is a paired test of ROUGE-2 against the best method." if paired else ""
    output.line(f"\nMean recall over {counted(scored_cases, 'case')}, with 95% intervals.{test}")


def _write(path: Path, trials: Sequence["Trial"]) -> None:
    rows = ({"id": trial.case.id, **summary_json(trial.summary), "seconds": trial.seconds} for trial in trials)
    try:
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


COMMANDS = (evaluate,)
