_target_: parser_agent.components.InfinitySuite
path: null        # your checkout of web-arena-x/webarena-infinity
apps: null        # names of folders under apps/; null: all of them
difficulty: null  # easy, medium, hard, or a list of them; null: all
tasks: null       # as APP/ID; null: all
