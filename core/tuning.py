"""Settings of the interpreter that every process of the app starts with."""

import atexit
import gc
import os
import sys


def tune_process() -> None:
    # By default the collector runs hundreds of times while modules load, and finds nothing.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # or it walks every module on the way out
    # Our matrices are sparse or small, so BLAS's threads would only take time to start, and spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # httpx loads its own command line, with rich and pygments, wherever those are installed. None makes that optional
    # import fail at once.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
