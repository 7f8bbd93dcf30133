# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py and seed.py seed.
tasks:
  - name: dev-busiest-wiki-author
    <<: &site {url: "http://127.0.0.1:8472/", storage_state: login.json, unchanged: [python3, check.py]}
    goal: >-
      Who has saved the most versions of the wiki page OnCallHandbook, and how many? Answer with the user name and the
      number alone, such as "kim, 7".
    check:
      answer: '(?i)^(?!.*\b(amara|bruno|dilek|emil|farah)\b)\D{0,40}\bchen\b\D{1,40}19\D{0,40}$'
      command: [python3, check.py]
  - name: job-4
    <<: *site
    goal: >-
      Milestone 2.4 is too full. Move to milestone 2.5 every ticket of the billing component that is now in 2.4, is not
      closed, and has the priority minor or trivial. Add no comments, and change nothing else about them.
    check:
      command: [python3, check.py,
        'ticket#24 milestone=2\.5$',
        'ticket#40 milestone=2\.5$',
        'ticket#83 milestone=2\.5$',
        'ticket#87 milestone=2\.5$',
        'ticket#104 milestone=2\.5$',
        'ticket#110 milestone=2\.5$',
        'ticket#128 milestone=2\.5$',
        'ticket#135 milestone=2\.5$',
        'ticket#145 milestone=2\.5$',
        'ticket#178 milestone=2\.5$',
        '?\+ticket_change ticket=(24|40|83|87|104|110|128|135|145|178)\|.*\|field=comment\|oldvalue=\d*\|newvalue=\|$']
  - name: job-5
    <<: *site
    goal: >-
      Tickets have a field called "Estimated hours". Counting only tickets that are not closed, which owner has the
      most estimated hours in total, and how many? An empty estimate counts as 0. Answer with the user name and the
      number alone, such as "kim, 70".
    check:
      answer: '(?i)^(?!.*\b(amara|bruno|chen|emil|farah)\b)\D{0,40}\bdilek\b\D{1,40}184(\.0)?\D{0,40}$'
      command: [python3, check.py]
