description: Each optional pass switched off in turn.
programs: [dijkstra, free-pipeline, json-combinators, lazy-dp, life, abstract-machine, modular-counting, textbook-recursion]
quick: [alpha-beta, dijkstra, life]
settings:
  passes:
    all: -O2
    no-{pass}: --disable-pass={pass}
baseline: {passes: all}
metrics: [cost, time, size]
