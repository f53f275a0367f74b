description: Layouts chosen web by web, against a word for every field.
quick: [dijkstra, ray-tracer, life]
settings:
  data:
    uniform: --data=uniform
    auto: --data=auto
baseline: {data: uniform}
metrics: [cost, time, words, memory]
