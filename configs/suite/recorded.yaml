_target_: parser_agent.components.RecordedSuite
apps: null   # any of helpdesk, oscar, trac and wagtail; null: all
tasks: null  # as APP/NAME; null: all
path: null   # a copy of the recording with more paths; null: the shipped one
