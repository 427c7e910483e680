"""Spreads a large batch of queries over a Dask cluster.

    python examples/dask_batch.py [SCHEDULER_ADDRESS]

Without an address it starts a cluster on this machine. Each worker needs gridbreak installed.
"""

import sys

import numpy as np
from dask.distributed import Client, LocalCluster
from numpy.typing import NDArray

import gridbreak as gb


def costs_on_cluster(
    client: Client, world: gb.World, starts: NDArray[np.int64], goals: NDArray[np.int64], chunk: int = 500
) -> NDArray[np.float64]:
    """Sends the world to each worker once, then hands out the queries in chunks."""
    shared = client.scatter(world, broadcast=True)
    futures = [
        client.submit(gb.World.cost_many, shared, starts[first : first + chunk], goals[first : first + chunk])
        for first in range(0, len(starts), chunk)
    ]
    return np.concatenate(client.gather(futures))


def main() -> None:
    rng = np.random.default_rng(1)
    world = gb.World.from_walls(rng.random((200, 200)) < 0.35, breaks=3)
    starts, goals = rng.integers(0, 200, (2, 4000, 2))
    cluster = (
        sys.argv[1]
        if sys.argv[1:]
        else LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    )
    with Client(cluster) as client:
        costs = costs_on_cluster(client, world, starts, goals)
        if isinstance(cluster, LocalCluster):
            client.shutdown()
    found = costs[np.isfinite(costs)]
    print(f"{len(found)} of {len(costs)} have a route, costing {found.sum():.0f} in all")


if __name__ == "__main__":
    main()
