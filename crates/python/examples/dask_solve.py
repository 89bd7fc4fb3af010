"""Solve and rate a Parquet data set of 9x9 Sudoku, a partition at a time, with Dask.

python dask_solve.py puzzles/ solved/ [--column puzzle] [--scheduler tcp://HOST:8786]
"""

import argparse

import pandas as pd
from dask import dataframe as dd
from distributed import Client

from ninefold import Status, batch


def solve_partition(frame: pd.DataFrame, column: str) -> pd.DataFrame:
    """Add a solution, a status, a level and a rating to each row."""
    # Dask already runs a task on each core.
    solutions, statuses = batch.check(frame[column], threads=1)
    ratings = batch.rate(frame[column], threads=1)

    def strings(values: list[str]) -> "pd.Series[str]":
        return pd.Series(values, index=frame.index, dtype="string")

    return frame.assign(
        solution=strings(batch.to_strings(solutions)).where(statuses != Status.NONE),
        status=strings(Status.words(statuses).tolist()),
        level=strings(ratings.levels.tolist()).where(statuses == Status.UNIQUE),
        rating=ratings.scores,
    )


def main() -> None:
    """Read, solve and write on the scheduler that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="a Parquet file or folder that every worker can read")
    parser.add_argument("target", help="the folder to write")
    parser.add_argument("--column", default="puzzle", help="the column that holds the puzzles")
    parser.add_argument("--scheduler", help="a scheduler's address (default: a local cluster)")
    args = parser.parse_args()

    with Client(args.scheduler) if args.scheduler else Client(dashboard_address=None):
        puzzles = dd.read_parquet(args.source)
        columns = solve_partition(puzzles.head(0), args.column)
        puzzles.map_partitions(solve_partition, args.column, meta=columns).to_parquet(args.target)


if __name__ == "__main__":
    main()
