name: wandb
project: parser-agent
entity: null
group: null  # null: a sweep's jobs share their folder's name
mode: null   # null: as WANDB_MODE says, else online
traces: false  # true also uploads the traces, with their pages and screenshots
