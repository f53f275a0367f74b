description: What each finer flow analysis gains, and what it costs to build.
quick: [json-combinators, dijkstra, completion]
settings:
  flow:
    unify: --flow=unify
    subset: --flow=subset
    polyvariant: --flow=polyvariant
baseline: {flow: unify}
metrics: [cost, time, build-time, size]
