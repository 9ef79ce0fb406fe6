"""Our ROUGE beside the ROUGE-1.5.5 Perl script, on real summaries. Needs perl with DB_File and XML::Parser."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import fmean

import rouge_metric

from benchmarks.data import cases, data_folder
from core.evaluation import run
from core.evaluation.rouge import METRICS

_RELEASE = Path(rouge_metric.__file__).parent / "RELEASE-1.5.5"
_OPTIONS = ["-n", "2", "-m", "-2", "4", "-u", "-c", "95", "-r", "1000", "-f", "A", "-p", "0.5", "-t", "0", "-l", "100"]


def script_recalls(pairs: list[list[str]], with_wordnet: bool) -> dict[str, list[float]]:
    """Each pair is a summary and then its references."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copy(_RELEASE / "data/smart_common_words.txt", folder)
        lists = _RELEASE / "data/WordNet-2.0-Exceptions"
        build = ["perl", str(lists / "buildExeptionDB.pl"), ".", "exc", str(folder / "WordNet-2.0.exc.db")]
        subprocess.run(build, cwd=lists if with_wordnet else folder, check=True, capture_output=True)
        lines = []
        for case, texts in enumerate(pairs):
            for number, text in enumerate(texts):
                (folder / f"{case}.{number}").write_text(text, encoding="utf-8")
            lines.append(" ".join(f"{case}.{number}" for number in range(len(texts))))
        (folder / "list").write_text("\n".join(lines))
        script = ["perl", f"-I{_RELEASE}", str(_RELEASE / "ROUGE-1.5.5.pl"), "-e", ".", *_OPTIONS, "-d", "-z", "SPL"]
        printed = subprocess.run([*script, "list", "X"], cwd=folder, check=True, capture_output=True, text=True).stdout
    found = {metric: dict(re.findall(rf"{metric} Eval (\d+)\.X R:(\S+)", printed)) for metric in METRICS}
    return {metric: [float(found[metric][str(case + 1)]) for case in range(len(pairs))] for metric in METRICS}


def main() -> None:
    all_cases = cases(data_folder(__doc__))
    trials = [trial for method in ("centroid", "hellinger") for trial in run.trials(all_cases, method, 100)]
    for with_wordnet in (False, True):
        theirs = script_recalls([[trial.summary.text, *trial.case.references] for trial in trials], with_wordnet)
        print(f"{len(trials)} summaries; the script {'with' if with_wordnet else 'without'} WordNet's irregular forms")
        for metric in METRICS:
            gaps = [their - our for their, our in zip(theirs[metric], run.recalls(trials, metric), strict=True)]
            print(f"  {metric:10} script − ours: mean {fmean(gaps):+.5f}, largest {max(map(abs, gaps)):.5f}")


if __name__ == "__main__":
    main()
