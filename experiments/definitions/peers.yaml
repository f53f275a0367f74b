description: GHC and Poly/ML, where they are installed, against hsc.
quick: [dijkstra, ray-tracer, life]
settings:
  compiler:
    hsc: -O2
    ghc: ghc -O2 -with-rtsopts=-A32m
    polyml: polyc
baseline: {compiler: hsc}
metrics: [time, memory, build-time, size]
