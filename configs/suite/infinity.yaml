_target_: parser_agent.components.InfinitySuite
path: null        # your checkout of web-arena-x/webarena-infinity
apps: null        # names of folders under apps/; null: all of them
difficulty: null  # easy, medium, hard, function, or a list of them; null: the first three
tasks: null       # as APP/ID; null: all
rollback: false   # true: forks' writes are sent and undone, so that the verifiers can judge a fork
