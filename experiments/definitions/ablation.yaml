description: Each optional pass switched off in turn.
programs: [alpha-beta, dijkstra, ray-tracer, type-inference, life]
quick: [alpha-beta, dijkstra, life]
settings:
  passes:
    all: -O2
    no-{pass}: --disable-pass={pass}
baseline: {passes: all}
