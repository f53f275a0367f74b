description: Each closure strategy against uniform closures of the same layout.
programs: [json-combinators, free-pipeline, type-inference, completion, quadrature]
quick: [json-combinators, completion, quadrature]
settings:
  closures:
    uniform: --closures=uniform
    selective: --closures=selective
    sink-split: --closures=sink-split
    source-split: --closures=source-split
    defunc: --closures=defunc
    selective-defunc: --closures=selective-defunc
    inline: --closures=inline
    auto: --closures=auto
  layout:
    flat: --closure-layout=flat
    separate: --closure-layout=separate
baseline: {closures: uniform}
