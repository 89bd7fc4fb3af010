import os
import runpy
import subprocess
import sys

import pandas as pd
from distributed import Client, LocalCluster
from samples import BLANK, CLASHING, ROOT, shuffles

from ninefold import batch

EXAMPLE = ROOT / "crates" / "python" / "examples" / "dask_solve.py"
PARTITIONS = 12


def test_two_worker_processes_give_the_result_of_one_process(tmp_path):
    frame = pd.DataFrame({"quiz": [*batch.to_strings(shuffles(238)), BLANK, CLASHING]})
    frame["id"] = frame.index
    source, target = tmp_path / "source", tmp_path / "target"
    source.mkdir()
    for number, part in frame.groupby(frame.index % PARTITIONS):
        part.to_parquet(source / f"part.{number}.parquet", index=False)

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        options = ["--column", "quiz", "--scheduler", cluster.scheduler_address]
        subprocess.run([sys.executable, EXAMPLE, source, target, *options], check=True, timeout=300)
        assert len({os.getpid(), *client.run(os.getpid).values()}) == 3
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    alone = runpy.run_path(str(EXAMPLE))["solve_partition"](frame, "quiz")
    shared = pd.read_parquet(target).sort_values("id", ignore_index=True)
    pd.testing.assert_frame_equal(shared, alone, check_dtype=False)
    assert shared["status"].tolist() == ["unique"] * 238 + ["multiple", "none"]
