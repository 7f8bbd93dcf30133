steps:
  - {shell: echo hello, as: greeting}
  - checkpoint: Go on?
  - verify: {value: "${greeting}", equals: hello}
