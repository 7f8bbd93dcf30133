# Model-labelled. ../README.md has the format.
application: slack
demonstrations:
- name: '3'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - 'Save <every all *messages* from Lisa Anderson> in #general. || 3 || -'
  - 'React with a wave to <every the #general *posts* by Mike Chen or John Smith>. || 1,2 || -'
  - 'Mark <every every #general *message* without replies> as unread || 1,2 || -'
  - 'Pin <every any *reminders* about team events> in #general. || 3 || -'
  - 'How many <count *messages* in #general have reactions>? || all || -'
  - 'Count <count the #general *messages* not written by John>. || 1,3 || -'
  - 'Pin <one the most reacted-to *message*> in #general. || all || B+'
  - 'Reply "Morning!" to <one the oldest *message*> in #general. || all || A-'
  - '<which Which *post* in #general got the fewest reactions>? || all || B-'
  - 'Bookmark <every #general *messages* with more than ~2~ reactions>. || all || B+'
  - 'How many <count *messages* in #general were sent in the last ~22 hours~>? || all || A+'
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - 'Save <every the #general *messages* that contain a web link>. || 3 || -'
  - 'Add a clap to <every all *posts* by Tom Wilson or Alex Kim> in #general. || 2,3 || -'
  - 'Remind me in an hour about <every any #general *messages* that @mention John>. || 1 || -'
  - 'Mark <every every *message* in #general except Tom''s> as unread || 1,3 || -'
  - 'How many <count *messages* has Sarah Johnson posted> in #general? || 1 || -'
  - 'Count <count the #general *messages* that don''t tag anyone>. || 2,3 || -'
  - 'Forward <one the newest *message* in #general> to Lisa. || all || A+'
  - 'Share <one the #general *post* with the most reactions> in #random. || all || B+'
  - '<which Which *message* in #general was sent earliest>? || all || A-'
  - 'Star <every the #general *messages* older than ~4 hours~>. || all || A-'
  - 'How many <count *posts* in #general have at most ~2~ reactions>? || all || B-='
- name: page 2
  kind: visit
  steps:
  - {action: click, target: 5cuw}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: 7b2f}
  answer: '1'
  goals:
  - 'Save <every all of John Smith''s *messages*> in #engineering. || 1,3,6 || -'
  - 'React with a thumbs up to <every every #engineering *message* that has no reactions>. || 2,4,6 || -'
  - 'Pin <every the *posts* in #engineering that @mention someone> || 1,5 || -'
  - Mark <every the engineering channel *messages* from Emily or Sarah> as unread. || 2,4,5 || -
  - 'How many <count *messages* in #engineering have thread replies>? || 3 || -'
  - 'How many <count *messages* in #engineering weren''t written by Emily Davis>? || 1,3,5,6 || -'
  - 'Reply "On it" to <one the latest *message*> in #engineering. || all || A+'
  - 'Pin <one the *message* with the most reactions> in #engineering. || all || B+'
  - 'Forward <one Emily Davis''s earliest *message*> in #engineering to Mike. || 2,4 || A-'
  - '<which Which *message* in #engineering is the newest>? || all || A+'
  - 'Bookmark <every #engineering *messages* from the last ~3 hours~>. || all || A+'
  - 'Count <count John Smith''s *messages* in #engineering older than ~1 hour~>. || 1,3,6 || A-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Mentions & reactions}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: kz4g}
  answer: '1'
  goals:
  - 'Star <every all *messages* Sarah Johnson posted> in #design. || 1,4 || -'
  - Add a heart to <every each of Mike Chen's *posts*> in the design channel. || 2,5 || -
  - 'Save <every the #design *messages* that got a reaction> for later. || 1,2,4,5 || -'
  - 'Remind me tomorrow about <every any *messages* in #design that ask a question>. || 3 || -'
  - 'How many <count #design *messages* are from someone other than Mike>? || 1,3,4 || -'
  - 'Count <count the *messages* in #design with no thread replies>. || 2,3,4,5 || -'
  - 'Reply "Thanks!" to <one the most recent *message*> in #design. || all || A+'
  - 'Pin <one Sarah''s oldest *post*> in #design. || 1,4 || A-'
  - 'Copy the link to <one Mike Chen''s newest *message*> in #design || 2,5 || A+'
  - '<which Which *message* in #design was posted last>? || all || A+'
  - 'Pin <every the #design *messages* with at least ~2~ reactions>. || all || B+='
  - 'How many <count *messages* in #design are more than ~7 hours~ old>? || all || A-'
